package server

import (
	"context"
	"fmt"
	"net/http"

	"pocketarcade/internal/server/boards"
)

func (s *server) listScores(w http.ResponseWriter, r *http.Request) error {
	values := r.URL.Query()
	q, err := s.parseQuery(values)
	if err != nil {
		return badRequest(err)
	}
	if wantsPage(r) && q.game != nil && values.Get("limit") == "" {
		q.limit = pageLimit
	}
	scores, more, err := s.readList(r.Context(), q)
	if err != nil {
		return err
	}
	next := ""
	if more {
		values.Del("around")
		values.Set("after", cursorText(scores[len(scores)-1].Cursor()))
		next = r.URL.EscapedPath() + "?" + values.Encode()
		w.Header().Set("Link", fmt.Sprintf(`<%s%s>; rel="next"`, s.origin(r), next))
	}
	if wantsPage(r) {
		return s.sendBoardPage(w, r, q, scores, next)
	}
	list := make([]scoreJSON, len(scores))
	for i, score := range scores {
		list[i] = s.toJSON(score)
	}
	return sendJSON(w, http.StatusOK, list)
}

// readList returns one page of scores, and whether more follow. It learns that by asking for one too many.
func (s *server) readList(ctx context.Context, q query) (scores []boards.Score, more bool, err error) {
	switch {
	case q.around != "":
		return s.Boards.Around(ctx, q.ladder(), q.around, q.limit)
	case q.game != nil:
		scores, err = s.Boards.Page(ctx, q.ladder(), q.after, q.limit+1)
	default:
		scores, err = s.Boards.Latest(ctx, q.after.ID, q.limit+1, false)
	}
	return scores[:min(len(scores), q.limit)], len(scores) > q.limit, err
}
