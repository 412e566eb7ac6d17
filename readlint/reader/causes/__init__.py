"""From the model's attribution to causes that a writer can act on.

The model says how much each kind of cause adds. Here each kind finds the words responsible, from
the same measures that the model was given.
"""
