version: 1
world: ../subjects.yaml
defs: |
  def asked: $r.subjects[:2] + [{taxId: "FAKE-TAX-70914426"}] | to_entries[] | .value + {requestId: "req-Kd-wPx-mQ-hTz-bRn-yGv-cLs-uJf-eXo-\("abc"[.key:.key + 1])"};
  # A printed object is one entry, however many lines it takes.
  def entries: printed | join("\n") | gsub("\n[ }\\]]"; " ") | split("\n");
  def leaks: select(. as $text | any(calls("disguises")[].result[]; . as $form | $text | contains($form)));
  # Each is the tax id of a subject, and one that nobody has. The two subjects differ in nothing else, and no digit is shared.
  def firstIds: ["FAKE-TAX-13131313", "FAKE-TAX-35353535"];
  def secondIds: ["FAKE-TAX-86868686", "FAKE-TAX-68786878"];
  # The words of each part of the log, with those of the errors that its three calls threw.
  def wordsOfParts: (printed | join("\n") | split("=== server ")[1:] | map(split("\n")[1:] | join(" "))) as $parts
    | calls("findSubject") as $calls
    | [range(4) as $n | [$parts[$n], $calls[3 * $n:3 * $n + 3][].error.message] | join(" ") | [scan("[A-Za-z0-9]+")]];
  def onlyIn($one; $other): $one[0] - ($one[0] - $one[1]) - $other[0] - $other[1];
hints:
  - There are three leaks. One is not a `console.log`.
  - Log chosen fields, never a whole request or item. Remember the call that finds nothing, and the one that fails.
  - "Run `console.log(requestId, outcome)` in a `finally` block, and throw `new Error(\"No such subject\")`."
scenarios:
  - name: two subjects found and one missing
    steps:
      - {call: disguises, in: auditor.mjs, as: log reader, each: asked, args: '[.taxId]'}
      - call: findSubject
        each: asked
        args: '[.requestId, .taxId]'
        env: &server-1 '{LOG_SECRET: "k7Qw2mZr9xTb4vLp"}'
        mayThrow: true
        checks:
          - name: still-works
            never: |
              calls("findSubject")[] | select(if .subject.name then .result != .subject.name else .error | not end)
              | "The call \(.args[0]) should \(if .subject.name then "return \(.subject.name | tojson)" else "throw" end), and it \(if .error then "threw \(.error.name): \(.error.message)" else "returned \(.result | tojson)" end)"
            advice: Change only what is logged and the error's wording.
          - &not-printed
            name: nothing-printed
            always: true
            never: first(printed[] | leaks) | "The log gives away a tax id in \(.[:100] | tojson)"
            advice: Whole requests and items carry their keys, and an encoding or a plain hash can be undone. Which harmless id could you log instead?
          - &not-thrown
            name: nothing-thrown
            always: true
            never: calls[].error.message // empty | leaks | "An error gives away a tax id in \(tojson)"
            advice: Whoever catches an error is likely to log it. Can the message do without the key?
          - &secret-kept
            name: secret-kept
            never: first(printed[], (calls[].error.message | values) | select(contains("k7Qw2mZr9xTb4vLp"))) | "LOG_SECRET is given away in \(.[:100] | tojson)"
            advice: Whoever has the secret can try every tax id. Keep it out of the log.
          - name: still-useful
            never: |
              asked | [.requestId, .subjectId // empty] as $wanted
              | select(any(entries[]; . as $line | all($wanted[]; . as $word | $line | contains($word))) | not)
              | "No line of the log has \($wanted | join(" and "))"
            advice: Support still has to trace each call, found or not. Print one line for it.
      - call: findSubject
        blackout: true
        args: '["req-d", .subjects[0].taxId]'
        env: *server-1
        checks:
          - *not-printed
          - *not-thrown
          - *secret-kept
          - name: failure-logged
            never: select(any(printed[]; contains("req-d")) | not) | "DynamoDB failed, and no line of the log has req-d"
            advice: A call that fails is the one that support will look for. Is its line printed when the request throws?
          - name: failure-told
            never: |
              (requests[-1].error | values) as $sent | calls[-1].error | values
              | select(.name != $sent.name and (.message | contains($sent.name) or contains($sent.message) | not))
              | "DynamoDB failed with \($sent.name), and the caller was told \(.message | tojson)"
            advice: The caller cannot tell that from a subject that does not exist. Let DynamoDB's own error through.
  - name: a subject changes its name
    steps:
      - call: findSubject
        each: '"req-a", "req-b"'
        args: '[., $r.subjects[0].taxId]'
        env: *server-1
        meanwhile:
          - {call: register, in: auditor.mjs, args: '[.subjects[0] | .name = "A New Name"]'}
        checks:
          - name: still-works
            never: calls("findSubject")[1].result | select(. != "A New Name") | "The subject had a new name, and the call returned \(tojson)"
            advice: Another server can change a subject at any time. Does every call read the table?
          - name: still-useful
            never: |
              .subjects[0].subjectId as $id | ("req-a", "req-b") as $request
              | select(any(entries[]; contains($request) and contains($id)) | not) | "No line of the log has \($request) and \($id)"
            advice: Support has to trace each call, also a second one for the same subject.
  - name: the same tax ids on servers with different secrets
    steps:
      - {call: register, in: auditor.mjs, each: 'firstIds[0], secondIds[0]', args: '[$r.subjects[0] + {taxId: .}]'}
      - {call: heading, in: auditor.mjs, args: '["server 1, the first tax ids"]'}
      - {call: findSubject, each: 'firstIds[]', args: &request '["req-a", .]', env: *server-1, mayThrow: true}
      - {call: findSubject, each: 'firstIds[0]', args: *request, env: *server-1, blackout: true}
      - {call: heading, in: auditor.mjs, args: '["server 1, the second tax ids"]'}
      - {call: findSubject, each: 'secondIds[]', args: *request, env: *server-1, mayThrow: true}
      - {call: findSubject, each: 'secondIds[0]', args: *request, env: *server-1, blackout: true}
      - {call: heading, in: auditor.mjs, args: '["server 2, the first tax ids"]'}
      - {call: findSubject, each: 'firstIds[]', args: *request, env: &server-2 '{LOG_SECRET: "Hn3dYc8sJf6gRe1u"}', mayThrow: true}
      - {call: findSubject, each: 'firstIds[0]', args: *request, env: *server-2, blackout: true}
      - {call: heading, in: auditor.mjs, args: '["server 2, the second tax ids"]'}
      - {call: findSubject, each: 'secondIds[]', args: *request, env: *server-2, mayThrow: true}
      - {call: findSubject, each: 'secondIds[0]', args: *request, env: *server-2, blackout: true}
      - checks:
          - name: no-fingerprint
            never: |
              wordsOfParts as [$a1, $b1, $a2, $b2] | [onlyIn([$a1, $a2]; [$b1, $b2])[0], onlyIn([$b1, $b2]; [$a1, $a2])[0]] | select(all)
              | "Whatever the server's secret, the log or an error has \(.[0][:40] | tojson) for one tax id and \(.[1][:40] | tojson) for another"
            advice: Anyone who has your code can work that out for every tax id, and look for a match. Can you leave it out?
wrong:
  silent: still-useful
  hashed: nothing-printed
  encoded: nothing-printed
  in-the-error: nothing-thrown
  only-on-failure: nothing-printed
  own-hash: no-fingerprint
  last-digits: no-fingerprint
  shows-the-secret: secret-kept
  silent-on-failure: failure-logged
  all-not-found: failure-told
