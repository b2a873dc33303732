"""What the games' searches share. Importing any module here loads Numba or NumPy.

Everything that is compiled lives in a folder named `search`: the cache is keyed by those.
"""
