# TODO: Fill in every field.
# The attribute whose exact value the screen knows before it asks.
equals:
# The attribute that puts the rows in order.
orderBy:
# Does the highest value come first? true or false.
descending:
# How many rows does it show?
limit:
# The other attributes in each row, as in [note, address].
shows:
# May the answer be a little out of date? true or false.
mayLag:
