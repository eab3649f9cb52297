"""What tests of many folders share."""
