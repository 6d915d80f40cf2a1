SELECT * FROM Orders WHERE ___ = '___'
