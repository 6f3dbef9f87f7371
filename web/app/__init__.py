"""The front end. All of it but `browser` is plain Python that turns taps into moves and views into markup."""
