"""The last frame of the reference job as a still, in matplotlib: still.py FLIPS OUT."""
import sys

import matplotlib
import numpy as np
from scipy import special

matplotlib.use("Agg")
import matplotlib.pyplot as plt

flips = np.loadtxt(sys.argv[1], dtype=int)
n, m = len(flips), flips.sum()
a, b = 1 + m, 1 + n - m
lo, hi = special.betaincinv(a, b, [0.025, 0.975])


def density(x):
    return np.exp(special.xlogy(a - 1, x) + special.xlog1py(b - 1, -x) - special.betaln(a, b))


x, inside = np.linspace(0, 1, 801), np.linspace(lo, hi, 200)
fig, ax = plt.subplots(figsize=(8, 4.5), dpi=100)
ax.set(xlim=(0, 1), ylim=(0, 1.1 * density(x).max()), xlabel="μ", ylabel="density")
ax.plot(x, density(x), lw=2, label="posterior")
ax.fill_between(inside, density(inside), alpha=0.25, label="95% credible interval")
ax.axhline(1, ls=":", color="0.5", label="prior")
ax.axvline(1 / 3, color="k", ls="--", label="true μ")
ax.axvline(a / (a + b), ymax=0.04, color="C0", label="mean")
ax.axvline(m / n, ymax=0.08, color="C1", label="MLE")
ax.legend(loc="upper right")
ax.set_title(f"N = {n}, m = {m}, Beta({a}, {b}), mean {a / (a + b):.3f}, 95% [{lo:.3f}, {hi:.3f}]")
fig.savefig(sys.argv[2])
