"""Email addresses, in the one form in which they are stored and compared."""

from email_validator import EmailNotValidError, validate_email

from quizkeep.runtime.rpc import validation

_LONGEST = 254


def checked(typed: str) -> str:
    try:
        address = validate_email(
            validation.text(typed, "email", longest=_LONGEST),
            check_deliverability=False,
            test_environment=True,
        )
    except EmailNotValidError:
        raise validation.invalid("email", "is not an email address") from None
    return address.normalized.lower()
