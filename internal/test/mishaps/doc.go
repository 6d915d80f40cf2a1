// Package mishaps holds tests only. They put the built program through what a
// room of learners does to it: kills, full disks, second copies, closed pipes,
// tiny windows, hang-ups, huge pastes and files of other versions.
package mishaps
