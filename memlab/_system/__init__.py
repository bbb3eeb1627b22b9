"""What any program needs: processes, output files, addresses. Nothing here knows of memories."""
