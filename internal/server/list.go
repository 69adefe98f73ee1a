package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"pocketarcade/internal/server/boards"
)

func (s *server) listScores(w http.ResponseWriter, r *http.Request) error {
	values := r.URL.Query()
	q, err := s.parseQuery(values)
	if err != nil {
		return badRequest(err)
	}
	if !wantsPage(r) {
		list, err := s.currentList(r.Context(), q)
		if err != nil {
			return err
		}
		s.linkNextPage(w, r, values, list.next)
		sendEncodedJSON(w, http.StatusOK, list.body)
		return nil
	}
	if q.game != nil && values.Get("limit") == "" {
		q.limit = pageLimit
	}
	scores, more, err := s.readList(r.Context(), q)
	if err != nil {
		return err
	}
	next := s.linkNextPage(w, r, values, nextCursor(scores, more))
	return s.sendBoardPage(w, r, q, scores, next)
}

// nextCursor returns the text of the position after some scores, or "" if no more follow.
func nextCursor(scores []boards.Score, more bool) string {
	if !more {
		return ""
	}
	return cursorText(scores[len(scores)-1].Cursor())
}

// linkNextPage sets the Link header, and returns the path in it. It does nothing if there is no cursor.
func (s *server) linkNextPage(w http.ResponseWriter, r *http.Request, values url.Values, cursor string) string {
	if cursor == "" {
		return ""
	}
	values.Del("around")
	values.Set("after", cursor)
	next := r.URL.EscapedPath() + "?" + values.Encode()
	w.Header().Set("Link", fmt.Sprintf(`<%s%s>; rel="next"`, s.origin(r), next))
	return next
}

const (
	// maxListBytes limits the lists that an instance remembers.
	maxListBytes = 8 << 20
	// listOverhead is more than a list takes besides its body.
	listOverhead = 1 << 10
)

// listKey has everything that a list of one board's scores depends on.
type listKey struct {
	query
	revision string
	isSecret bool
}

// encodedList is a list of scores in JSON, and its [nextCursor].
type encodedList struct {
	body []byte
	next string
}

// currentList asks the database only for its revision, if the same list has been made at that revision before.
func (s *server) currentList(ctx context.Context, q query) (encodedList, error) {
	if q.game == nil { // The revision does not follow the latest scores.
		return s.encodeList(ctx, q)
	}
	revision, err := s.Boards.Revision(ctx)
	if err != nil {
		return encodedList{}, err
	}
	key := listKey{query: q, revision: revision, isSecret: s.isSecret(boards.Score{Board: q.board})}
	list, found := s.lists.Get(key)
	if found {
		return list, nil
	}
	list, err = s.encodeList(ctx, q)
	if err == nil {
		s.lists.Put(key, list, cap(list.body)+listOverhead)
	}
	return list, err
}

func (s *server) encodeList(ctx context.Context, q query) (encodedList, error) {
	scores, more, err := s.readList(ctx, q)
	if err != nil {
		return encodedList{}, err
	}
	list := make([]scoreJSON, len(scores))
	for i, score := range scores {
		list[i] = s.toJSON(score)
	}
	body, err := json.Marshal(list)
	return encodedList{body: body, next: nextCursor(scores, more)}, err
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
