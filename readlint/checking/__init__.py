"""From documents to findings: rules, suppressions, the baseline, diffs and the cache."""
