"""The one guesser of which field plays which role, with a profile for logs and one for stores."""
