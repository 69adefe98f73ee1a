package boards

import "context"

// Revision returns a text that changes whenever what [Boards.Page] or [Boards.Around] gives may have changed, and
// never comes back. Triggers in the database change it, so it follows the writes of every program.
//
// It is read after the call begins. So whatever was read after an earlier call gave the same text is still true.
func (b *Boards) Revision(ctx context.Context) (string, error) {
	var revision string
	if err := b.revisionRequests.run(ctx, &revision); err != nil {
		return "", err
	}
	return revision, nil
}

// readRevision makes one query for all the callers that are waiting.
func (b *Boards) readRevision(ctx context.Context, jobs []*string) error {
	revision, err := queryValue[string](ctx, b, `SELECT revision FROM server`)
	for _, job := range jobs {
		*job = revision
	}
	return err
}
