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
  - text: 'The tax id gets out in three places. One of them is not a {{js:`console.log`|py:`print`}}.'
    check: nothing-thrown
  - text: Log only fields that you choose, and never a whole request or item. Also log a call that finds nothing, and a call that fails.
    check: failure-logged
  - 'Run {{js:`console.log(requestId, outcome)` in a `finally` block, and throw `new Error("No such subject")`|py:`print(request_id, outcome)` in a `finally` block, and raise `LookupError("No such subject")`}}.'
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
              | "The call \(.args[0]) should \(if .subject.name then "return \(.subject.name | tojson)" else "fail" end), and it \(if .error then "failed with \(.error.name): \(.error.message)" else "returned \(.result | tojson)" end)"
            advice: Return the subject's name, or fail if there is none. Change only the log lines and the error's message.
          - &not-printed
            name: nothing-printed
            always: true
            never: first(printed[] | leaks) | "The log reveals a tax id in \(.[:100] | tojson)"
            advice: >-
              The log must not reveal a tax id. Whole requests and items contain it, and an encoding or a plain hash does
              not hide it. Log the subjectId instead.
          - &not-thrown
            name: nothing-thrown
            always: true
            never: calls[].error.message // empty | leaks | "An error reveals a tax id in \(tojson)"
            advice: An error's message must not reveal a tax id. The caller is likely to log the error.
          - &secret-kept
            name: secret-kept
            never: first(printed[], (calls[].error.message | values) | select(contains("k7Qw2mZr9xTb4vLp"))) | "LOG_SECRET is revealed in \(.[:100] | tojson)"
            advice: Never print LOG_SECRET. Anyone who has it can try every tax id.
          - name: still-useful
            never: |
              asked | [.requestId, .subjectId // empty] as $wanted
              | select(any(entries[]; . as $line | all($wanted[]; . as $word | $line | contains($word))) | not)
              | "No line of the log has \($wanted | join(" and "))"
            advice: Print one line for every call, with its requestId. If the subject is found, that line also needs its subjectId.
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
            advice: Print a line with the requestId also when the request to DynamoDB fails.
          - name: failure-told
            never: |
              (requests[-1].error | values) as $sent | calls[-1].error | values
              | select(.name != $sent.name and (.message | contains($sent.name) or contains($sent.message) | not))
              | "DynamoDB failed with \($sent.name), and the caller was told \(.message | tojson)"
            advice: '{{js:Throw|py:Raise}} DynamoDB''s own error. Otherwise the caller may think that the subject does not exist.'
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
            advice: Read the table on every call. Another server can change a subject at any time.
          - name: still-useful
            never: |
              .subjects[0].subjectId as $id | ("req-a", "req-b") as $request
              | select(any(entries[]; contains($request) and contains($id)) | not) | "No line of the log has \($request) and \($id)"
            advice: Print a line for every call, also for a second call about the same subject.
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
            advice: >-
              Do not print a value that is calculated from the tax id without the secret. Anyone can calculate it for every
              tax id, and find the match.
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
