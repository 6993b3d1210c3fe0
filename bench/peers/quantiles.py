"""The median and the equal-tailed 95% interval after every flip, in SciPy: quantiles.py FLIPS."""
import sys

import numpy as np
from scipy import special

flips = np.loadtxt(sys.argv[1], dtype=int)
heads = np.concatenate([[0], np.cumsum(flips)])
tails = np.arange(len(heads)) - heads
quantiles = special.betaincinv(1 + heads[:, None], 1 + tails[:, None], [0.5, 0.025, 0.975])
# Only the last row is printed, so the time is not that of Python's formatting.
print(quantiles[-1])
