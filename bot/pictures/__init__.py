"""One PNG for each problem. They hold no words, so one picture serves every language."""
