Extension { #name : 'TestResult' }

{ #category : '*Ansi' }
TestResult class >> error [
	"Portable tests write: self should: [ ... ] raise: TestResult error."
	^ Error
]

{ #category : '*Ansi' }
TestResult class >> failure [
	^ TestFailure
]
