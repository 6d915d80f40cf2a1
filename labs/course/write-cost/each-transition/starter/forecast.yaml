# The WCU that each write costs the index byTeam, leaving out the table.
# TODO: put a space and a number after each colon.
# Changes status.
pack:
# Sets team.
escalate:
# Changes note.
annotate:
# Changes status.
ship:
# Changes team.
reassign:
# Deletes the order.
delete:
