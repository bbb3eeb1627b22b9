"""A plan as a reviewer sees it: by kind with the riskiest first, and in a spreadsheet."""
