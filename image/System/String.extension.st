Extension { #name : #String }

{ #category : #'*System' }
String >> asFileReference [
	^ FileReference path: self
]
