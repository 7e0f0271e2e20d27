#!/usr/bin/env python3
"""Usage: build/tests/difficulty/list-terms PACK | tests/difficulty/fit.py

Fits the formulas of src/engine/analysis/skb-estimate.c, and measures how well such a fit ranks the
levels of collections that it has not seen. docs/difficulty.md has the method. It needs NumPy and SciPy.
"""

import json
import re
import sys
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.optimize import nnls
from scipy.stats import rankdata, spearmanr

EASING_TERMS = {"width", "solutions"}  # more of any other term can only make a level harder
TERMS_OF_LOSING = {"luck", "blind_luck", "fatal", "lost"}
PENALTIES = (0.03, 0.1, 0.3, 1.0)
N_OUTER_FOLDS = 10
N_INNER_FOLDS = 5


@dataclass
class Levels:
    terms: np.ndarray  # a row for each level: log2(1 + x), negated for a term that eases
    failure_rates: np.ndarray
    collections: np.ndarray

    def select(self, rows: np.ndarray) -> "Levels":
        return Levels(self.terms[rows], self.failure_rates[rows], self.collections[rows])

    def rank(self) -> np.ndarray:
        """From 0 for the level that is failed least to 10."""
        return 10 * (rankdata(self.failure_rates) - 1) / (len(self.failure_rates) - 1)


@dataclass
class Formula:
    base: float
    weights: np.ndarray

    def apply(self, terms: np.ndarray) -> np.ndarray:
        return self.base + terms @ self.weights


def make_folds(collections: np.ndarray, n_folds: int) -> list[np.ndarray]:
    """Deals out whole collections, the largest first, each to the smallest fold."""
    folds = [np.zeros(len(collections), bool) for _ in range(n_folds)]
    for name, _ in Counter(collections).most_common():
        min(folds, key=np.count_nonzero)[collections == name] = True
    return folds


def fit(terms: np.ndarray, ranks: np.ndarray, penalty: float) -> Formula:
    """Ridge regression with no negative weight, which drops the terms that add nothing."""
    mean, spread = terms.mean(axis=0), terms.std(axis=0)
    spread[spread == 0] = 1
    ridge = np.sqrt(penalty * len(ranks)) * np.eye(len(mean))
    rows = np.vstack([(terms - mean) / spread, ridge])
    weights = nnls(rows, np.append(ranks - ranks.mean(), np.zeros(len(mean))))[0] / spread
    return Formula(ranks.mean() - mean @ weights, weights)


def choose_formula(levels: Levels, allowed: np.ndarray) -> Formula:
    terms, ranks = levels.terms * allowed, levels.rank()

    def find_error(penalty: float) -> float:
        return sum(
            np.sum((fit(terms[~fold], ranks[~fold], penalty).apply(terms[fold]) - ranks[fold]) ** 2)
            for fold in make_folds(levels.collections, N_INNER_FOLDS)
        )

    return fit(terms, ranks, min(PENALTIES, key=find_error))


def predict_unseen(levels: Levels, allowed: np.ndarray) -> np.ndarray:
    """Scores each level by a formula that was chosen and fitted without its collection."""
    scores = np.zeros(len(levels.terms))
    for fold in make_folds(levels.collections, N_OUTER_FOLDS):
        scores[fold] = choose_formula(levels.select(~fold), allowed).apply(levels.terms[fold])
    return scores


def find_interval(scores: np.ndarray, levels: Levels) -> np.ndarray:
    """The middle 95% of the correlations when collections are drawn again at random."""
    random = np.random.default_rng(0)
    groups = [np.flatnonzero(levels.collections == name) for name in np.unique(levels.collections)]
    correlations = []
    for _ in range(1000):
        rows = np.concatenate([groups[i] for i in random.integers(len(groups), size=len(groups))])
        correlations.append(spearmanr(scores[rows], levels.failure_rates[rows])[0])
    return np.percentile(correlations, [2.5, 97.5])


def main() -> None:
    lines = [json.loads(line) for line in sys.stdin]
    if not lines or not all(line["attempts"] and line["wins"] for line in lines):
        sys.exit("Each level needs the properties Attempts and Wins.")
    names = list(lines[0]["terms"])
    signs = np.array([-1 if name in EASING_TERMS else 1 for name in names])
    levels = Levels(
        signs * np.log2(1 + np.array([list(line["terms"].values()) for line in lines])),
        np.array([1 - int(line["wins"]) / int(line["attempts"]) for line in lines]),
        np.array([re.sub(r" (No\. )?[\d-]+$", "", line["title"]) for line in lines]),
    )
    pools = {
        "risk": np.ones(len(names)),
        "work": np.array([name not in TERMS_OF_LOSING for name in names]),
    }

    print(f"{len(lines)} levels in {len(set(levels.collections))} collections\n")
    print(f"{'':12}{'alone':>7}" + "".join(f"{pool:>7}" for pool in pools))
    formulas = [choose_formula(levels, allowed) for allowed in pools.values()]
    for i, name in enumerate(names):
        alone = spearmanr(signs[i] * levels.terms[:, i], levels.failure_rates)[0]
        weights = "".join(f"{signs[i] * formula.weights[i] + 0:7.2f}" for formula in formulas)
        print(f"{name:12}{alone:7.2f}{weights}")
    print(f"{'base':19}" + "".join(f"{formula.base:7.2f}" for formula in formulas))

    unseen = np.max([predict_unseen(levels, allowed) for allowed in pools.values()], axis=0)
    low, high = find_interval(unseen, levels)
    built = spearmanr([line["estimate"] for line in lines], levels.failure_rates)[0]
    print(f"\nRank correlation on unseen collections: {spearmanr(unseen, levels.failure_rates)[0]:.3f}")
    print(f"Its 95% interval: {low:.2f} to {high:.2f}")
    print(f"The estimate as built, which may have been fitted to these levels: {built:.3f}")


if __name__ == "__main__":
    main()
