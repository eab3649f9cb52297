"""The rules of progression. They do no I/O: the time and the random numbers are arguments."""
