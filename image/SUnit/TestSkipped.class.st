"
A test cannot run here.
"
Class {
	#name : #TestSkipped,
	#superclass : #Exception,
	#category : #SUnit
}
