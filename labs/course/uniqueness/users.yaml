version: 1
story: shop
records: [customers]
sizes: {explore: 20, small: 20, large: 20}
defs: |
  def user($i): $r.customers[$i] | {userId: .customerId, email};
  def fresh($word): "\($word).\($r.customers[0].email)";
  def holders($email): [items("Users")[] | select((.pk | startswith("USER#")) and .email == $email).pk[5:]];
  def shared($email): holders($email) | select(length > 1) | "\(join(" and ")) have the same address, \($email)";
  def lost($email): select(holders($email) == []) | "No account has \($email), yet a newcomer was told that it is taken";
  def newcomers($emails): $emails | to_entries[] | {userId: "late-\(.key)", email: .value};
  def account($i): user($i) | {pk: "USER#\(.userId)", email, name: $r.customers[$i].name};
  def itemsOf($i): account($i), (user($i) | {pk: "EMAIL#\(.email)", userId});
  def original: [itemsOf(range(8))];
  def addressOf($userId): item("Users"; {pk: "USER#\($userId)"}).email;
  def unpaired: items("Users")
    | [.[] | select(.pk | startswith("USER#")) | {pk: "EMAIL#\(.email)", userId: .pk[5:]}] as $needed
    | [.[] | select(.pk | startswith("EMAIL#")) | {pk, userId}] as $found
    | (($needed - $found)[] | "The account of \(.userId) has lost its sentinel, \(.pk)"),
      (($found - $needed)[] | "The sentinel \(.pk) is left behind, with the userId \(.userId)");
tables:
  - create: users.json
    items: original[]
