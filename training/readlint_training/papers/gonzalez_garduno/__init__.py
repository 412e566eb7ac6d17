"""González-Garduño and Søgaard 2017, "Using gaze to predict text readability"."""
