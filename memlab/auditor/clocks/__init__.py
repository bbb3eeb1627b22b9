"""What the clocks alone show: copies, bulk jobs, and when each row was said."""
