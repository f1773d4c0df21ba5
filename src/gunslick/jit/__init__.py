"""Packing, the compiler and its cache. Every use of numba's insides is here."""
