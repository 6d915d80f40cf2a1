# TODO: Fill in every field.
# Where should each question be answered: dynamodb, search or graph?
# Put a space and one of those words after each colon.
buyers:
ownNotes:
allNotes:
alike:
