"""The side of ddblab's Python runtime that runs inside python3. It needs Python 3.9 and boto3."""
