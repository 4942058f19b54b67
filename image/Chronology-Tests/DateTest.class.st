"
The calendar.
"
Class {
	#name : 'DateTest',
	#superclass : 'TestCase',
	#category : 'Chronology-Tests'
}

{ #category : 'tests' }
DateTest >> testFields [
	| date |
	date := Date year: 2024 month: 'feb' day: 29.
	self
		assert: { date dayOfYear. date dayOfWeekName. date monthName. date julianDayNumber }
		equals: #( 60 Thursday February 2460370 ).
	self assert: date next printString equals: '2024-03-01'.
	self assert: (date addMonths: 12) printString equals: '2025-02-28'.
	self assert: date - '1970-01-01' asDate equals: 19782 days
]

{ #category : 'tests' }
DateTest >> testEveryDateReadsBack [
	(-800000 to: 800000 by: 9973) do: [ :each |
		self assert: (Date fromDayNumber: each) printString asDate dayNumber equals: each ]
]

{ #category : 'tests' }
DateTest >> testImpossibleDates [
	#( '1900-02-29' '2024-13-01' '2024-1' 'soon' '2024-01-01x' ) do: [ :each |
		self should: [ each asDate ] raise: ChronologyError ]
]
