// Package think plays a run somewhere that no frame waits for it, and brings back its snapshot. With that, the same
// moves need no thought; see [sim.Thinker].
package think

import (
	"fmt"
	"slices"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/worker"
)

// JobName names the job. A browser sends it to the program cmd/arcade-thinker.
const JobName = "think/snapshot"

// NewJob returns the job for some games' rules. The memory may be nil.
func NewJob(known []*sim.Rules, memory sim.Memory) worker.Job {
	do := func(input []byte) ([]byte, error) {
		played, err := decodeRequest(input)
		if err != nil {
			return nil, err
		}
		played.Memory = memory
		snapshot, err := snapshotOf(known, played)
		return []byte(snapshot), err
	}
	return worker.Job{Name: JobName, Do: do}
}

// Snapshot has a job play a run, and waits for it. The run's own snapshot spares the job the moves that it covers.
func Snapshot(job worker.Job, played run.Run) (string, error) {
	snapshot, err := job.Run(worker.JoinFields(string(played.Encode()), played.Snapshot, played.Asset))
	return string(snapshot), err
}

func decodeRequest(input []byte) (run.Run, error) {
	fields, err := worker.SplitFields(input)
	if err != nil || len(fields) != 3 {
		return run.Run{}, worker.ErrDamaged
	}
	played, err := run.Decode([]byte(fields[0]))
	played.Snapshot = fields[1]
	played.Asset = fields[2]
	return played, err
}

func snapshotOf(known []*sim.Rules, played run.Run) (string, error) {
	i := slices.IndexFunc(known, func(rules *sim.Rules) bool {
		return rules.Game == played.Game && rules.Version == played.Rules
	})
	if i < 0 {
		return "", fmt.Errorf("the thinker lacks version %d of %s", played.Rules, played.Game)
	}
	session, err := run.Resume(known[i], played)
	if err != nil {
		return "", err
	}
	return session.Snapshot(), nil
}
