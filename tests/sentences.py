"""Sentences so far from the default target that any sound model agrees on them."""

HARD = (
    "Notwithstanding the aforementioned stipulations, the indemnification obligations "
    "enumerated herein shall subsist in perpetuity, irrespective of any subsequent "
    "rescission, novation or repudiation of the underlying contractual instrument."
)
OTHER_HARD = (
    "The epistemological ramifications of such heterogeneous methodologies necessitate a "
    "comprehensive reappraisal of the ontological presuppositions underpinning contemporary "
    "phenomenological discourse."
)
EASY = "We went to the park and played with the dog."
