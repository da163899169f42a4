"""What a workspace is built on."""
