SELECT * FROM Products WHERE ___ = '___'
