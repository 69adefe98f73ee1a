package owner

import (
	"errors"
	"net/http"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/boards"
)

type codePage struct {
	playerPage
	// Code is empty if the player is not kept on the server.
	Code string
}

// showCode is a page of its own, so that a code is never on a projector by accident.
func (s *site) showCode(w http.ResponseWriter, r *http.Request) error {
	player, err := s.playerPage(r)
	if err != nil {
		return err
	}
	code, err := s.Boards.RecoveryCode(r.Context(), player.Player.Number)
	if err != nil && !errors.Is(err, boards.ErrNotFound) {
		return err
	}
	return templates.Send(w, r, http.StatusOK, "code", codePage{playerPage: player, Code: code})
}

func (s *site) askToReplaceCode(w http.ResponseWriter, r *http.Request) error {
	player, err := s.Boards.Member(r.Context(), pathNumber(r))
	if err != nil {
		return err
	}
	return s.ask(w, r, question{
		Title:   msg.New("owner.code.question", "Give a new code?"),
		Subject: player.Name,
		Text: msg.New(
			"owner.code.warning",
			"The old code stops working. A device that already has this player keeps them.",
		),
		Button: msg.New("owner.code.give", "Give a new code"),
		Tab:    "/players",
		Back:   playerPath(r),
	})
}

func (s *site) replaceCode(w http.ResponseWriter, r *http.Request) error {
	_, err := s.Boards.NewRecoveryCode(r.Context(), pathNumber(r))
	if err != nil {
		return err
	}
	return s.goTo(w, r, playerPath(r)+"/code?done=new-code")
}
