"""What any program needs: processes, output files, addresses, the terminal. Nothing here knows of memories."""
