package online

import (
	"errors"

	"pocketarcade/internal/msg"
)

// Statuses, as net/http has them.
const (
	statusUnauthorized = 401
	statusForbidden    = 403
	statusNotFound     = 404
	statusNoMethod     = 405
	statusConflict     = 409
	statusTooLarge     = 413
	statusInvalid      = 422
	statusTooMany      = 429
)

// Reasons that a server gives word for word, so that a client can tell them from others.
const (
	ReasonNameLocked = "was set by the server's owner, and only the owner can change it"
	ReasonClosed     = "is new here, and the server's owner has closed it to new players"
)

// Refusal is the server's answer that it will not do what was asked.
type Refusal struct {
	Status int
	// Field is the part of the request at fault, if one is. Reason is in the
	// server's own words, which are written for a programmer.
	Field, Reason string
}

func (r Refusal) Error() string { return r.Message().English() }

// Message is in a player's words. It adds the server's reason in brackets only where
// the status and the field do not say what has to change.
func (r Refusal) Message() msg.Message {
	switch {
	case r.Reason == ReasonNameLocked:
		return msg.New("online.refused.name-locked", "the server's owner has chosen your name on the boards")
	case r.Reason == ReasonClosed:
		return msg.New("online.refused.closed", "the server is closed to new players; ask its owner to let you in")
	case r.Field == "name":
		return msg.New("online.refused.name", "that name is not allowed on the boards")
	case r.Field == "run":
		return msg.New("online.refused.run", "this run cannot go on the boards ({reason})", r.Reason)
	case r.Field == "address":
		return msg.New("online.refused.address", "the server cannot be joined at this address ({reason})", r.Reason)
	case r.Field != "":
		return msg.New("online.refused.field", "the server cannot be joined ({field}: {reason})", r.Field, r.Reason)
	case r.Status == statusUnauthorized:
		return msg.New("online.refused.token", "the server does not recognise you just now")
	case r.Status == statusForbidden:
		return msg.New("online.refused.banned", "the server's owner has banned you from its boards")
	case r.Status == statusTooLarge:
		return msg.New("online.refused.too-long", "this run is too long for the server to take")
	default:
		return msg.New("online.refused.other",
			"the server did not understand this arcade; one of the two may need an update")
	}
}

// watchRefusal is a refusal to give out a score or its run.
type watchRefusal struct{ refusal Refusal }

func (w watchRefusal) Unwrap() error { return w.refusal }

func (w watchRefusal) Error() string { return w.Message().English() }

func (w watchRefusal) Message() msg.Message {
	switch w.refusal.Status {
	case statusNotFound:
		return msg.New("online.watch.gone", "that score is not on the server any more")
	case statusForbidden:
		return msg.New("online.watch.too-soon", "a daily run can be watched once that day's board has closed")
	default:
		return w.refusal.Message()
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
