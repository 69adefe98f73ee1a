package online

import (
	"errors"
	"fmt"
)

// Statuses, as net/http has them.
const (
	statusUnauthorized = 401
	statusForbidden    = 403
	statusNotFound     = 404
	statusTooLarge     = 413
	statusInvalid      = 422
	statusTooMany      = 429
)

// Refusal is the server's considered no.
type Refusal struct {
	Status int
	// Field is the part of the request at fault, if one is. Reason is in the
	// server's own words, which are written for a programmer.
	Field, Reason string
}

// Error is in a player's words. It adds the server's reason in brackets only where
// the status and the field do not say what has to change.
func (r Refusal) Error() string {
	switch {
	case r.Field == "name":
		return "that name is not allowed on the boards"
	case r.Field == "run":
		return fmt.Sprintf("this run cannot go on the boards (%s)", r.Reason)
	case r.Field == "address":
		return fmt.Sprintf("the server cannot be joined at this address (%s)", r.Reason)
	case r.Field != "":
		return fmt.Sprintf("the server cannot be joined (%s: %s)", r.Field, r.Reason)
	case r.Status == statusUnauthorized:
		return "the server does not recognise you just now"
	case r.Status == statusForbidden:
		return "the server's owner has banned you from its boards"
	case r.Status == statusTooLarge:
		return "this run is too long for the server to take"
	default:
		return "the server did not understand this arcade; one of the two may need an update"
	}
}

// watchRefusal is a refusal to give out a score or its run.
type watchRefusal struct{ refusal Refusal }

func (w watchRefusal) Unwrap() error { return w.refusal }

func (w watchRefusal) Error() string {
	switch w.refusal.Status {
	case statusNotFound:
		return "that score is not on the server any more"
	case statusForbidden:
		return "a daily run can be watched once that day's board has closed"
	default:
		return w.refusal.Error()
	}
}

// whileWatching gives a refusal the meaning that it has for someone who asked to
// watch a run. It leaves any other error as it is.
func whileWatching(err error) error {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return watchRefusal{refusal}
	}
	return err
}
