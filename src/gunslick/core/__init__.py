"""What the two games share: the protocol, matches, records, errors and the compile helper."""
