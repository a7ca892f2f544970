"""What lets an outsider check Ladder: signed checkpoints, verification and evidence packs."""
