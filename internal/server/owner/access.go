package owner

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/boards"
)

const (
	sessionLife = 7 * 24 * time.Hour
	// A link that works from anywhere is short-lived, because a terminal's output may be kept in a log.
	linkLife      = time.Hour
	localLinkLife = 24 * time.Hour
)

// Connection is how a request reached the server.
type Connection struct {
	// Encrypted means that the browser used HTTPS.
	Encrypted bool
	// Local means that the browser is on the server's own computer, with no proxy in between.
	Local bool
	// Root goes before every path.
	Root string
}

// isPrivate reports whether a key can be sent without anyone on the network reading it.
func (c Connection) isPrivate() bool { return c.Encrypted || c.Local }

// NewLink returns a link that signs the owner in once, at the server with an address. With localOnly it works
// only on the server's own computer.
//
// The key is in the fragment, which a browser never puts in a request. So it is in no log and no Referer
// header, and it stays on the device if the link is opened over plain http. owner.js takes it from there.
func NewLink(ctx context.Context, db *boards.Boards, address string, localOnly bool) (string, error) {
	life := linkLife
	if localOnly {
		life = localLinkLife
	}
	key := rand.Text()
	err := db.AddOwnerKey(ctx, boards.OwnerKey{
		Hash:      identity.HashToken(key),
		Kind:      boards.LinkKey,
		LocalOnly: localOnly,
		Life:      life,
	})
	if err != nil {
		return "", err
	}
	return address + Path + "#key=" + key, nil
}

// cookie returns the session's cookie with no value. Its name has part of the server's id, because a browser
// shares cookies among all the ports of a host.
func (s *site) cookie(r *http.Request) (*http.Cookie, error) {
	id, err := s.Boards.ID(r.Context())
	if err != nil {
		return nil, err
	}
	connection := s.Connection(r)
	return &http.Cookie{
		Name:     fmt.Sprintf("arcade-owner-%.8s", id),
		Path:     connection.Root + Path,
		Secure:   connection.Encrypted,
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
	}, nil
}

// session returns the hash of a request's session key, or [boards.ErrNotFound] if it has no good one.
func (s *site) session(r *http.Request) (string, error) {
	connection := s.Connection(r)
	if !connection.isPrivate() {
		return "", boards.ErrNotFound
	}
	wanted, err := s.cookie(r)
	if err != nil {
		return "", err
	}
	sent, err := r.Cookie(wanted.Name)
	if err != nil {
		return "", boards.ErrNotFound
	}
	hash := identity.HashToken(sent.Value)
	return hash, s.Boards.CheckOwnerKey(r.Context(), boards.SessionKey, hash, connection.Local)
}

// ownerOnly refuses a stranger before looking at the path, so that no answer depends on what the server holds.
func (s *site) ownerOnly(next http.Handler) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		_, err := s.session(r)
		if errors.Is(err, boards.ErrNotFound) {
			return s.refuse(w, r)
		}
		if err != nil {
			return err
		}
		next.ServeHTTP(w, r)
		return nil
	}
}

// refuse says how the owner gets in.
func (s *site) refuse(w http.ResponseWriter, r *http.Request) error {
	return templates.Send(
		w,
		r,
		http.StatusForbidden,
		"refused",
		s.bareFrame(r, msg.New("owner.refused", "For the owner only")),
	)
}

// signIn exchanges a link's key for a session.
func (s *site) signIn(w http.ResponseWriter, r *http.Request) error {
	connection := s.Connection(r)
	if !connection.isPrivate() {
		return s.refuse(w, r)
	}
	cookie, err := s.cookie(r)
	if err != nil {
		return err
	}
	cookie.Value = rand.Text()
	cookie.MaxAge = int(sessionLife.Seconds())
	session := boards.OwnerKey{
		Hash:      identity.HashToken(cookie.Value),
		Kind:      boards.SessionKey,
		LocalOnly: !connection.Encrypted,
		Life:      sessionLife,
	}
	link := identity.HashToken(r.PostFormValue("key"))
	err = s.Boards.ExchangeOwnerLink(r.Context(), link, connection.Local, session)
	if errors.Is(err, boards.ErrNotFound) {
		return s.refuse(w, r)
	}
	if err != nil {
		return err
	}
	http.SetCookie(w, cookie)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *site) signOut(w http.ResponseWriter, r *http.Request) error {
	hash, err := s.session(r)
	if err != nil {
		return err
	}
	if err := s.Boards.DeleteOwnerKey(r.Context(), hash); err != nil {
		return err
	}
	return s.leave(w, r)
}

func (s *site) askToSignOutEverywhere(w http.ResponseWriter, r *http.Request) error {
	return s.ask(w, r, question{
		Title: msg.New("owner.sign-out.question", "Sign out everywhere?"),
		Text: msg.New(
			"owner.sign-out.warning",
			"Every browser is signed out, this one too, and every link stops working. You will need a new link.",
		),
		Button: msg.New("owner.sign-out.everywhere", "Sign out everywhere"),
	})
}

func (s *site) signOutEverywhere(w http.ResponseWriter, r *http.Request) error {
	if err := s.Boards.DeleteOwnerKeys(r.Context()); err != nil {
		return err
	}
	return s.leave(w, r)
}

// leave removes the cookie, and goes to the public boards.
func (s *site) leave(w http.ResponseWriter, r *http.Request) error {
	cookie, err := s.cookie(r)
	if err != nil {
		return err
	}
	cookie.MaxAge = -1
	http.SetCookie(w, cookie)
	http.Redirect(w, r, s.Connection(r).Root+"/high_scores", http.StatusSeeOther)
	return nil
}
