"""What an audit gives back: a finding for each row, and the totals."""
