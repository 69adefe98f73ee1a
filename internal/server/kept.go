package server

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/server/boards"
)

// maxItemsAtOnce limits the items that one request reads or writes.
const maxItemsAtOnce = 500

var (
	errNotKept      = refusal{status: http.StatusNotFound, message: "this server does not keep that player"}
	errTooManyItems = badRequest(fmt.Errorf("a request has %d items at most", maxItemsAtOnce))
)

// keptAction is an action on the kept player whom the path names.
type keptAction func(http.ResponseWriter, *http.Request, boards.Player) error

// forKeptPlayer lets only the player act. One who is banned may still delete what is kept, and no more.
func (s *server) forKeptPlayer(act keptAction) action {
	return s.limitBodies(func(w http.ResponseWriter, r *http.Request) error {
		player, err := s.authenticateSelf(r)
		if err != nil {
			return err
		}
		if player.Banned && r.Method != http.MethodDelete {
			return boards.ErrBanned
		}
		err = act(w, r, player)
		switch {
		case errors.Is(err, boards.ErrNotFound):
			return errNotKept
		case errors.Is(err, boards.ErrStale):
			return refusal{status: http.StatusConflict, message: err.Error()}
		case errors.Is(err, boards.ErrFull):
			return refusal{status: http.StatusRequestEntityTooLarge, message: err.Error()}
		}
		return err
	})
}

func (s *server) startKeeping(w http.ResponseWriter, r *http.Request, player boards.Player) error {
	body, err := readFields(w, r, "kept")
	if err != nil {
		return err
	}
	text, err := body.text("secret")
	if err != nil {
		return err
	}
	secret, ok := identity.ParseSecret(text)
	if !ok || secret.ID().String() != player.ID {
		return invalid{"secret", errors.New("is not this player's")}
	}
	if err := s.Boards.Keep(r.Context(), player.Number, secret.Hex()); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server) stopKeeping(w http.ResponseWriter, r *http.Request, player boards.Player) error {
	if err := s.Boards.StopKeeping(r.Context(), player.Number); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server) listKept(w http.ResponseWriter, r *http.Request, player boards.Player) error {
	found, items, err := s.Boards.KeptItems(r.Context(), player.Number)
	if err != nil {
		return err
	}
	if items == nil {
		items = []boards.KeptItem{} // JSON would have null for a nil slice.
	}
	return sendJSON(w, http.StatusOK, map[string]any{
		"code":        found.Code,
		"revision":    found.Revision,
		"lost_after":  found.LostAfter,
		"lost_before": found.LostBefore,
		"items":       items,
	})
}

// readKept sends the values of some items. It stops when the reply is large, and the device asks again for the rest.
func (s *server) readKept(w http.ResponseWriter, r *http.Request, player boards.Player) error {
	body, err := readFields(w, r, "kept")
	if err != nil {
		return err
	}
	keys, err := body.text("keys")
	if err != nil {
		return err
	}
	if strings.Count(keys, "\n") >= maxItemsAtOnce {
		return errTooManyItems
	}
	values := map[string]string{}
	room := kept.MaxItemBytes
	for key := range strings.SplitSeq(keys, "\n") {
		if !kept.IsKey(key) {
			return invalid{"keys", fmt.Errorf("%.40q is not a key", key)}
		}
		value, err := s.Boards.KeptValue(r.Context(), player.Number, key)
		if err != nil {
			return err
		}
		room -= len(value)
		if room < 0 {
			break
		}
		values[key] = base64.StdEncoding.EncodeToString(value)
	}
	return sendJSON(w, http.StatusOK, values)
}

func (s *server) writeKept(w http.ResponseWriter, r *http.Request, player boards.Player) error {
	body, err := readFields(w, r, "kept")
	if err != nil {
		return err
	}
	text, err := body.text("revision")
	if err != nil {
		return err
	}
	seen, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return invalid{"revision", errors.New("must be a whole number")}
	}
	delete(body, "revision")
	values, err := body.keptValues()
	if err != nil {
		return err
	}
	revision, err := s.Boards.PutKept(r.Context(), player.Number, seen, values)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, map[string]int64{"revision": revision})
}

// keptValues reads every field as an item.
func (f fields) keptValues() (map[string][]byte, error) {
	if len(f) > maxItemsAtOnce {
		return nil, errTooManyItems
	}
	values := map[string][]byte{}
	for key, field := range f {
		if !kept.IsKey(key) {
			return nil, badRequest(fmt.Errorf("%.40q is not a key", key))
		}
		text, isText := field.(string)
		value, err := base64.StdEncoding.DecodeString(text)
		if !isText || err != nil {
			return nil, invalid{key, errors.New("must be in base64")}
		}
		if len(value) > kept.MaxItemBytes {
			return nil, invalid{key, fmt.Errorf("must be %d KiB at most", kept.MaxItemBytes>>10)}
		}
		values[key] = value
	}
	return values, nil
}

func (s *server) changeCode(w http.ResponseWriter, r *http.Request, player boards.Player) error {
	code, err := s.Boards.NewRecoveryCode(r.Context(), player.Number)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, map[string]string{"code": code})
}
