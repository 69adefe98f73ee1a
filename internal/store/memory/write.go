package memory

import (
	"pocketarcade/internal/identity"
	"pocketarcade/internal/store"
)

// PutProfile implements [store.Store].
func (s *Store) PutProfile(p store.Profile) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.profiles[p.ID] = p
	return nil
}

// DeleteProfile implements [store.Store].
func (s *Store) DeleteProfile(id identity.ID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.profiles, id)
	for key := range s.prefs {
		if key.profile == id {
			delete(s.prefs, key)
		}
	}
	for _, save := range s.saves {
		if save.Profile == id {
			delete(s.saves, save.RunID)
		}
	}
	for _, result := range s.results {
		if result.Profile == id {
			delete(s.results, result.ID)
			delete(s.finished, result.RunID)
		}
	}
	return nil
}

// PutPref implements [store.Store].
func (s *Store) PutPref(p store.Pref) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.prefs[prefKey{p.Profile, p.Key}] = p.Value
	return nil
}

// SwapPref implements [store.Store].
func (s *Store) SwapPref(p store.Pref, old string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := prefKey{p.Profile, p.Key}
	if s.prefs[key] != old && s.prefs[key] != p.Value {
		return store.ErrOvertaken
	}
	s.prefs[key] = p.Value
	return nil
}

// PutSave implements [store.Store].
func (s *Store) PutSave(save store.Save) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.mayWrite(save.RunID, save.File) {
		return store.ErrOvertaken
	}
	s.saves[save.RunID] = save
	return nil
}

// DropSave implements [store.Store].
func (s *Store) DropSave(save store.Save) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !store.Continues(save.File, s.saves[save.RunID].File) {
		return store.ErrOvertaken
	}
	delete(s.saves, save.RunID)
	return nil
}

// Finish implements [store.Store].
func (s *Store) Finish(r store.Result) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, isRepeat := s.results[r.ID]
	if !isRepeat && !s.mayWrite(r.RunID, r.File) {
		return store.ErrOvertaken
	}
	s.putResult(r)
	return nil
}

// mayWrite reports whether a run is unfinished, and file continues its save.
func (s *Store) mayWrite(runID string, file []byte) bool {
	return !s.finished[runID] && store.Continues(file, s.saves[runID].File)
}

func (s *Store) putResult(r store.Result) {
	if r.RaisesHighScore {
		s.highScore = max(s.highScore, r.Score)
	}
	r.RaisesHighScore = false
	if _, isRepeat := s.results[r.ID]; !isRepeat {
		s.results[r.ID] = r
	}
	s.finished[r.RunID] = true
	delete(s.saves, r.RunID)
}

// PutAsset implements [store.Store].
func (s *Store) PutAsset(name string, data []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.assets[name] = data
	return nil
}

// DropAsset implements [store.Store].
func (s *Store) DropAsset(name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.assets, name)
	return nil
}

// Merge implements [store.Store].
func (s *Store) Merge(a store.Archive) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, result := range a.Results {
		s.putResult(result)
	}
	for _, profile := range a.Profiles {
		s.profiles[profile.ID] = profile
	}
	for _, pref := range a.Prefs {
		s.prefs[prefKey{pref.Profile, pref.Key}] = pref.Value
	}
	for _, save := range a.Saves {
		if s.mayWrite(save.RunID, save.File) {
			s.saves[save.RunID] = save
		}
	}
	for _, asset := range a.Assets {
		s.assets[asset.Name] = asset.Data
	}
	s.highScore = max(s.highScore, a.HighScore)
	return nil
}
