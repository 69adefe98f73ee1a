package owner

import (
	"net/http"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/boards"
)

type homePage struct {
	frame
	boards.Totals
	BackupFailure msg.Message
}

func (s *site) showHome(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.home", "Your server"), "")
	if err != nil {
		return err
	}
	totals, err := s.Boards.Totals(r.Context())
	if err != nil {
		return err
	}
	return templates.Send(
		w,
		r,
		http.StatusOK,
		"home",
		homePage{frame: f, Totals: totals, BackupFailure: s.backupFailure()},
	)
}

func (s *site) nameServer(w http.ResponseWriter, r *http.Request) error {
	name, err := boards.CheckServerName(r.PostFormValue("name"))
	if err != nil {
		return mistake{err}
	}
	if err := s.Boards.SetServerName(r.Context(), name); err != nil {
		return err
	}
	return s.goTo(w, r, "?done=named")
}

func (s *site) setClosed(closed bool) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.Boards.SetClosed(r.Context(), closed); err != nil {
			return err
		}
		if closed {
			return s.goTo(w, r, "?done=closed")
		}
		return s.goTo(w, r, "?done=opened")
	}
}
