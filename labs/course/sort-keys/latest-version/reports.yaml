version: 1
story: cases
records: [cases]
sizes: {explore: 20, small: 20, large: 40}
defs: |
  # Revision 100 changes nothing, and 1000 goes back to the text of 100.
  def oddText: " Zoë said: \"#1\" \\ 完了\n";
  def revision($n): {revision: $n, text: (
    if IN($n; 99, 100, 1000) then oddText elif $n == 999 then "" elif $n == 9999 then "Long. " * 200 else $r.cases[$n % 20].title end)};
tables:
  - create: ../cases.json
setup:
  - {call: revise, each: 'revision(range(1; 12))', args: '["case-1042", .]'}
