Package { #name : 'Chronology-Tests' }
