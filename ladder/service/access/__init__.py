"""Who gets in: tokens, and single sign-on by OpenID Connect."""
