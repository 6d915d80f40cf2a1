# TODO: Fill in every field.
# In the shared table:
wcuPerCase:
dollarsToEraseInquiry:
dollarsToErasePort:

# shared or own
councils:
inquiry:
police:
port:
