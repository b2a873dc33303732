"""What the page is sent. Cards and moves are written as in records, and seats as numbers.

`python -m tests.wire_types` writes these shapes out for the page's type checker.
"""
