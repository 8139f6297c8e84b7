# Generated from src/contract/autopilot by: npx vitest run scripts/autopilot-openapi --update
openapi: 3.1.0
info:
  title: Roomtone Autopilot
  version: "1"
  description: The bearer token is the portal’s, or a pass where a route says so. A player is `<type>-<foreign id>`. A caller sees only their own players, and each one’s past from when it entered their list. A body can be 1 MB.
servers:
  - url: /autopilot
security:
  - bearer: []
paths:
  /alerts:
    get:
      operationId: readAlerts
      summary: The caller’s alerts and report
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  alerts:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        players:
                          anyOf:
                            - type: array
                              items:
                                type: string
                                description: A type and a foreign id, as in 1-101
                              maxItems: 5000
                              description: Null for all of the caller’s, or beside `group`
                            - type: "null"
                          default: null
                        group:
                          anyOf:
                            - type: string
                              minLength: 1
                              description: The id of a shared group. Once that has gone, all of the caller’s stores count
                            - type: "null"
                        delayMinutes:
                          type: integer
                          minimum: 15
                          maximum: 1440
                          default: 15
                        hours:
                          anyOf:
                            - anyOf:
                                - type: object
                                  properties:
                                    days:
                                      type: array
                                      items:
                                        enum:
                                          - 1
                                          - 2
                                          - 3
                                          - 4
                                          - 5
                                          - 6
                                          - 7
                                        type: number
                                      minItems: 1
                                      description: From 1 for Monday
                                    start:
                                      type: string
                                      description: As in 09:30
                                    end:
                                      type: string
                                      description: As in 09:30
                                  required:
                                    - days
                                    - start
                                    - end
                                  additionalProperties: false
                                - const: all
                            - type: "null"
                          description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                          default: null
                        tellsOfMutes:
                          type: boolean
                          description: A room that is muted by hand for 60 minutes of open time. Off if left out
                        tellsOfRange:
                          type: boolean
                          description: A room that leaves its volume range 3 times in 24 hours. Off if left out
                        byMail:
                          type: boolean
                          default: true
                        webhookUrl:
                          anyOf:
                            - type: string
                              maxLength: 2000
                              description: Only its origin is shown to a token that has not proved the password
                            - type: "null"
                          default: null
                        goneWebhookHost:
                          type: string
                          maxLength: 2000
                          description: Of a webhook that answered 410, and was taken out. Dropped once there is another
                      required:
                        - name
                      additionalProperties: false
                    maxItems: 20
                  report:
                    anyOf:
                      - type: object
                        properties:
                          hours:
                            anyOf:
                              - anyOf:
                                  - type: object
                                    properties:
                                      days:
                                        type: array
                                        items:
                                          enum:
                                            - 1
                                            - 2
                                            - 3
                                            - 4
                                            - 5
                                            - 6
                                            - 7
                                          type: number
                                        minItems: 1
                                        description: From 1 for Monday
                                      start:
                                        type: string
                                        description: As in 09:30
                                      end:
                                        type: string
                                        description: As in 09:30
                                    required:
                                      - days
                                      - start
                                      - end
                                    additionalProperties: false
                                  - const: all
                              - type: "null"
                            description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                            default: null
                          group:
                            anyOf:
                              - type: string
                                minLength: 1
                                description: The id of a shared group. Once that has gone, all of the caller’s stores count
                              - type: "null"
                        required: []
                        additionalProperties: false
                      - type: "null"
                    default: null
                  linkMail:
                    type: boolean
                    description: Whether notices about the link and its plans are mailed, such as a refused password
                    default: true
                  revision:
                    anyOf:
                      - type: integer
                      - type: "null"
                    description: Null for a token that has not proved the password
                  groupNames:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: string
                    description: By id, where the settings name any. One that it lacks has been deleted, or has none of the caller’s stores
                  mailTo:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null where no mail server is set
                  webhookHosts:
                    type: array
                    items:
                      type: string
                    description: One that starts with `*.` stands for all under it
                  signingKey:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null without a webhook of the caller’s own, and for a token that has not proved the password
                required:
                  - alerts
                  - revision
                  - mailTo
                  - webhookHosts
                  - signingKey
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: saveAlerts
      summary: Replaces them, given the `revision` that was read
      description: Needs a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                alerts:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        minLength: 1
                        description: One line, of up to 255 characters
                      players:
                        anyOf:
                          - type: array
                            items:
                              type: string
                              description: A type and a foreign id, as in 1-101
                            maxItems: 5000
                            description: Null for all of the caller’s, or beside `group`
                          - type: "null"
                        default: null
                      group:
                        anyOf:
                          - type: string
                            minLength: 1
                            description: The id of a shared group. Once that has gone, all of the caller’s stores count
                          - type: "null"
                      delayMinutes:
                        type: integer
                        minimum: 15
                        maximum: 1440
                        default: 15
                      hours:
                        anyOf:
                          - anyOf:
                              - type: object
                                properties:
                                  days:
                                    type: array
                                    items:
                                      enum:
                                        - 1
                                        - 2
                                        - 3
                                        - 4
                                        - 5
                                        - 6
                                        - 7
                                      type: number
                                    minItems: 1
                                    description: From 1 for Monday
                                  start:
                                    type: string
                                    description: As in 09:30
                                  end:
                                    type: string
                                    description: As in 09:30
                                required:
                                  - days
                                  - start
                                  - end
                                additionalProperties: false
                              - const: all
                          - type: "null"
                        description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                        default: null
                      tellsOfMutes:
                        type: boolean
                        description: A room that is muted by hand for 60 minutes of open time. Off if left out
                      tellsOfRange:
                        type: boolean
                        description: A room that leaves its volume range 3 times in 24 hours. Off if left out
                      byMail:
                        type: boolean
                        default: true
                      webhookUrl:
                        anyOf:
                          - type: string
                            maxLength: 2000
                            description: Only its origin is shown to a token that has not proved the password
                          - type: "null"
                        default: null
                      goneWebhookHost:
                        type: string
                        maxLength: 2000
                        description: Of a webhook that answered 410, and was taken out. Dropped once there is another
                    required:
                      - name
                    additionalProperties: false
                  maxItems: 20
                report:
                  anyOf:
                    - type: object
                      properties:
                        hours:
                          anyOf:
                            - anyOf:
                                - type: object
                                  properties:
                                    days:
                                      type: array
                                      items:
                                        enum:
                                          - 1
                                          - 2
                                          - 3
                                          - 4
                                          - 5
                                          - 6
                                          - 7
                                        type: number
                                      minItems: 1
                                      description: From 1 for Monday
                                    start:
                                      type: string
                                      description: As in 09:30
                                    end:
                                      type: string
                                      description: As in 09:30
                                  required:
                                    - days
                                    - start
                                    - end
                                  additionalProperties: false
                                - const: all
                            - type: "null"
                          description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                          default: null
                        group:
                          anyOf:
                            - type: string
                              minLength: 1
                              description: The id of a shared group. Once that has gone, all of the caller’s stores count
                            - type: "null"
                      required: []
                      additionalProperties: false
                    - type: "null"
                  default: null
                linkMail:
                  type: boolean
                  description: Whether notices about the link and its plans are mailed, such as a refused password
                  default: true
                revision:
                  type: integer
                groupNames:
                  description: Ignored
                mailTo:
                  description: Ignored
                webhookHosts:
                  description: Ignored
                signingKey:
                  description: Ignored
              required:
                - alerts
                - revision
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  alerts:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        players:
                          anyOf:
                            - type: array
                              items:
                                type: string
                                description: A type and a foreign id, as in 1-101
                              maxItems: 5000
                              description: Null for all of the caller’s, or beside `group`
                            - type: "null"
                          default: null
                        group:
                          anyOf:
                            - type: string
                              minLength: 1
                              description: The id of a shared group. Once that has gone, all of the caller’s stores count
                            - type: "null"
                        delayMinutes:
                          type: integer
                          minimum: 15
                          maximum: 1440
                          default: 15
                        hours:
                          anyOf:
                            - anyOf:
                                - type: object
                                  properties:
                                    days:
                                      type: array
                                      items:
                                        enum:
                                          - 1
                                          - 2
                                          - 3
                                          - 4
                                          - 5
                                          - 6
                                          - 7
                                        type: number
                                      minItems: 1
                                      description: From 1 for Monday
                                    start:
                                      type: string
                                      description: As in 09:30
                                    end:
                                      type: string
                                      description: As in 09:30
                                  required:
                                    - days
                                    - start
                                    - end
                                  additionalProperties: false
                                - const: all
                            - type: "null"
                          description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                          default: null
                        tellsOfMutes:
                          type: boolean
                          description: A room that is muted by hand for 60 minutes of open time. Off if left out
                        tellsOfRange:
                          type: boolean
                          description: A room that leaves its volume range 3 times in 24 hours. Off if left out
                        byMail:
                          type: boolean
                          default: true
                        webhookUrl:
                          anyOf:
                            - type: string
                              maxLength: 2000
                              description: Only its origin is shown to a token that has not proved the password
                            - type: "null"
                          default: null
                        goneWebhookHost:
                          type: string
                          maxLength: 2000
                          description: Of a webhook that answered 410, and was taken out. Dropped once there is another
                      required:
                        - name
                      additionalProperties: false
                    maxItems: 20
                  report:
                    anyOf:
                      - type: object
                        properties:
                          hours:
                            anyOf:
                              - anyOf:
                                  - type: object
                                    properties:
                                      days:
                                        type: array
                                        items:
                                          enum:
                                            - 1
                                            - 2
                                            - 3
                                            - 4
                                            - 5
                                            - 6
                                            - 7
                                          type: number
                                        minItems: 1
                                        description: From 1 for Monday
                                      start:
                                        type: string
                                        description: As in 09:30
                                      end:
                                        type: string
                                        description: As in 09:30
                                    required:
                                      - days
                                      - start
                                      - end
                                    additionalProperties: false
                                  - const: all
                              - type: "null"
                            description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                            default: null
                          group:
                            anyOf:
                              - type: string
                                minLength: 1
                                description: The id of a shared group. Once that has gone, all of the caller’s stores count
                              - type: "null"
                        required: []
                        additionalProperties: false
                      - type: "null"
                    default: null
                  linkMail:
                    type: boolean
                    description: Whether notices about the link and its plans are mailed, such as a refused password
                    default: true
                  revision:
                    anyOf:
                      - type: integer
                      - type: "null"
                    description: Null for a token that has not proved the password
                  groupNames:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: string
                    description: By id, where the settings name any. One that it lacks has been deleted, or has none of the caller’s stores
                  mailTo:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null where no mail server is set
                  webhookHosts:
                    type: array
                    items:
                      type: string
                    description: One that starts with `*.` stands for all under it
                  signingKey:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null without a webhook of the caller’s own, and for a token that has not proved the password
                required:
                  - alerts
                  - revision
                  - mailTo
                  - webhookHosts
                  - signingKey
        default:
          $ref: "#/components/responses/Problem"
  /alerts/signing-key:
    post:
      operationId: replaceSigningKey
      summary: Replaces the key that signs the calls to the caller’s own webhooks
      description: Needs a link that is on, and a token that has proved the password.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  alerts:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        players:
                          anyOf:
                            - type: array
                              items:
                                type: string
                                description: A type and a foreign id, as in 1-101
                              maxItems: 5000
                              description: Null for all of the caller’s, or beside `group`
                            - type: "null"
                          default: null
                        group:
                          anyOf:
                            - type: string
                              minLength: 1
                              description: The id of a shared group. Once that has gone, all of the caller’s stores count
                            - type: "null"
                        delayMinutes:
                          type: integer
                          minimum: 15
                          maximum: 1440
                          default: 15
                        hours:
                          anyOf:
                            - anyOf:
                                - type: object
                                  properties:
                                    days:
                                      type: array
                                      items:
                                        enum:
                                          - 1
                                          - 2
                                          - 3
                                          - 4
                                          - 5
                                          - 6
                                          - 7
                                        type: number
                                      minItems: 1
                                      description: From 1 for Monday
                                    start:
                                      type: string
                                      description: As in 09:30
                                    end:
                                      type: string
                                      description: As in 09:30
                                  required:
                                    - days
                                    - start
                                    - end
                                  additionalProperties: false
                                - const: all
                            - type: "null"
                          description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                          default: null
                        tellsOfMutes:
                          type: boolean
                          description: A room that is muted by hand for 60 minutes of open time. Off if left out
                        tellsOfRange:
                          type: boolean
                          description: A room that leaves its volume range 3 times in 24 hours. Off if left out
                        byMail:
                          type: boolean
                          default: true
                        webhookUrl:
                          anyOf:
                            - type: string
                              maxLength: 2000
                              description: Only its origin is shown to a token that has not proved the password
                            - type: "null"
                          default: null
                        goneWebhookHost:
                          type: string
                          maxLength: 2000
                          description: Of a webhook that answered 410, and was taken out. Dropped once there is another
                      required:
                        - name
                      additionalProperties: false
                    maxItems: 20
                  report:
                    anyOf:
                      - type: object
                        properties:
                          hours:
                            anyOf:
                              - anyOf:
                                  - type: object
                                    properties:
                                      days:
                                        type: array
                                        items:
                                          enum:
                                            - 1
                                            - 2
                                            - 3
                                            - 4
                                            - 5
                                            - 6
                                            - 7
                                          type: number
                                        minItems: 1
                                        description: From 1 for Monday
                                      start:
                                        type: string
                                        description: As in 09:30
                                      end:
                                        type: string
                                        description: As in 09:30
                                    required:
                                      - days
                                      - start
                                      - end
                                    additionalProperties: false
                                  - const: all
                              - type: "null"
                            description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                            default: null
                          group:
                            anyOf:
                              - type: string
                                minLength: 1
                                description: The id of a shared group. Once that has gone, all of the caller’s stores count
                              - type: "null"
                        required: []
                        additionalProperties: false
                      - type: "null"
                    default: null
                  linkMail:
                    type: boolean
                    description: Whether notices about the link and its plans are mailed, such as a refused password
                    default: true
                  revision:
                    anyOf:
                      - type: integer
                      - type: "null"
                    description: Null for a token that has not proved the password
                  groupNames:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: string
                    description: By id, where the settings name any. One that it lacks has been deleted, or has none of the caller’s stores
                  mailTo:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null where no mail server is set
                  webhookHosts:
                    type: array
                    items:
                      type: string
                    description: One that starts with `*.` stands for all under it
                  signingKey:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Null without a webhook of the caller’s own, and for a token that has not proved the password
                required:
                  - alerts
                  - revision
                  - mailTo
                  - webhookHosts
                  - signingKey
        default:
          $ref: "#/components/responses/Problem"
  /alerts/test:
    post:
      operationId: testAlert
      summary: Sends a test now. Five a minute
      description: Needs a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                to:
                  type: string
                  maxLength: 2000
                  description: "`mail`, or a webhook’s address"
              required:
                - to
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  status:
                    enum:
                      - waiting
                      - delivered
                      - unconfirmed
                      - failed
                      - cancelled
                    type: string
                    description: "`unconfirmed` may have arrived, and is not sent again"
                  result:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: What the other server last said, or why it could not be reached
                required:
                  - id
                  - status
                  - result
        default:
          $ref: "#/components/responses/Problem"
  /changes:
    get:
      operationId: listChanges
      summary: Who changed what, newest first, 100 to a page
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: player
          in: query
          required: false
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: page
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "1"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  changes:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                            - time-zone
                            - hours
                            - skip
                          type: string
                        value:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a time zone or a skipped track, a volume, a mute, or hours in words
                        lastsS:
                          type: number
                          minimum: 0
                          description: For a mix that ends by itself
                        at:
                          type: string
                          description: When the service accepted it or, without `by`, when a poll showed it
                        source:
                          enum:
                            - portal
                            - pass
                            - autopilot
                            - expiry
                            - elsewhere
                          type: string
                        by:
                          type: string
                          description: The name of the user, the pass or the plan
                        pass:
                          type: string
                          description: The id of the pass
                        isIntoRange:
                          type: boolean
                          description: Autopilot brought a volume back into its range
                        isUnsure:
                          type: boolean
                          description: The service’s answer was lost
                      required:
                        - player
                        - kind
                        - value
                        - at
                        - source
                  nextPage:
                    anyOf:
                      - type: number
                      - type: "null"
                required:
                  - changes
                  - nextPage
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: logChanges
      summary: Logs commands that the caller has sent, under the caller’s name
      description: Needs a user who is not IT-only.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                changes:
                  type: array
                  items:
                    oneOf:
                      - type: object
                        properties:
                          player:
                            type: string
                            description: A type and a foreign id, as in 1-101
                          kind:
                            const: volume
                          value:
                            type: number
                            minimum: 0
                            maximum: 100
                        required:
                          - player
                          - kind
                          - value
                        additionalProperties: false
                      - type: object
                        properties:
                          player:
                            type: string
                            description: A type and a foreign id, as in 1-101
                          kind:
                            const: mute
                          value:
                            type: boolean
                        required:
                          - player
                          - kind
                          - value
                        additionalProperties: false
                      - type: object
                        properties:
                          player:
                            type: string
                            description: A type and a foreign id, as in 1-101
                          kind:
                            const: mix
                          value:
                            type: string
                            maxLength: 1000
                          lastsS:
                            type: number
                            minimum: 0
                            description: For a mix that ends by itself
                        required:
                          - player
                          - kind
                          - value
                        additionalProperties: false
                  maxItems: 5000
              required:
                - changes
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /deliveries:
    get:
      operationId: listDeliveries
      summary: The caller’s mails and webhook calls, newest first, 100 to a page
      description: Needs a token.
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "1"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  deliveries:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        at:
                          type: string
                          description: ISO 8601
                        to:
                          type: string
                          description: An address, or a webhook’s host
                        subject:
                          type: string
                        status:
                          enum:
                            - waiting
                            - delivered
                            - unconfirmed
                            - failed
                            - cancelled
                          type: string
                          description: "`unconfirmed` may have arrived, and is not sent again"
                        tries:
                          type: number
                        result:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: What the other server last said, or why it could not be reached
                        nextTryAt:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                      required:
                        - id
                        - at
                        - to
                        - subject
                        - status
                        - tries
                        - result
                        - nextTryAt
                  nextPage:
                    anyOf:
                      - type: number
                      - type: "null"
                required:
                  - deliveries
                  - nextPage
        default:
          $ref: "#/components/responses/Problem"
  /events:
    get:
      operationId: listEvents
      summary: Those that have covered any of the caller’s players since it entered their list, oldest first
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  events:
                    type: array
                    items:
                      type: object
                      properties:
                        kind:
                          const: event
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        players:
                          type: array
                          items:
                            type: string
                            description: A type and a foreign id, as in 1-101
                          maxItems: 5000
                          description: Left out or empty beside `group` or `everyone`
                          default: []
                        group:
                          type: string
                          minLength: 1
                          description: The id of a shared group
                        everyone:
                          const: true
                          description: All of its author’s stores, and any that join
                        except:
                          type: array
                          items:
                            type: string
                            minLength: 1
                            description: One line, of up to 255 characters
                          maxItems: 5000
                          description: The ids of locations that a plan for a group or everyone leaves out
                        isPaused:
                          type: boolean
                        start:
                          type: string
                          description: As in 2027-03-05T19:00, in each store’s own time
                        end:
                          type: string
                          description: As in 2027-03-05T19:00, in each store’s own time
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                        rooms:
                          type: object
                          propertyNames:
                            type: string
                            minLength: 1
                            description: One line, of up to 255 characters
                          additionalProperties:
                            type: object
                            properties:
                              mix:
                                type: string
                                minLength: 1
                                description: By name, or `Daily Playlists`
                              volume:
                                type: integer
                                minimum: 1
                                maximum: 100
                              muted:
                                type: boolean
                              volumeRange:
                                type: object
                                properties:
                                  min:
                                    type: integer
                                    minimum: 0
                                    maximum: 100
                                  max:
                                    type: integer
                                    minimum: 1
                                    maximum: 100
                                required:
                                  - min
                                  - max
                                additionalProperties: false
                                description: A volume outside it is brought back, even one that was set by hand
                            required: []
                            additionalProperties: false
                          description: "By a room’s name, in any letter case: what it gets in place of the rest"
                        keeps:
                          type: boolean
                          description: Made once, by the end at the latest, and not put back
                        id:
                          type: string
                        revision:
                          type: integer
                        hasOthers:
                          type: boolean
                          description: It has players that are not the caller’s, who cannot change it
                        isRunning:
                          type: boolean
                          description: Its author’s link is on
                        covered:
                          type: array
                          items:
                            type: string
                          description: With `group` or `everyone`, the caller’s players in it at present
                        runBy:
                          type: object
                          properties:
                            name:
                              anyOf:
                                - type: string
                                - type: "null"
                              description: Its author’s, where that is known
                            isCaller:
                              type: boolean
                          required:
                            - name
                            - isCaller
                        missing:
                          type: array
                          items:
                            type: string
                          description: For its author, the players that their list lacks. It keeps them for 30 days
                      required:
                        - kind
                        - name
                        - start
                        - end
                        - id
                        - revision
                        - hasOthers
                        - isRunning
                        - runBy
                        - missing
                required:
                  - events
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: addEvent
      summary: A new one, up to 500 coming for a user. A clash gets 422
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  maxItems: 5000
                  description: Left out or empty beside `group` or `everyone`
                  default: []
                group:
                  type: string
                  minLength: 1
                  description: The id of a shared group
                everyone:
                  const: true
                  description: All of its author’s stores, and any that join
                except:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  maxItems: 5000
                  description: The ids of locations that a plan for a group or everyone leaves out
                isPaused:
                  type: boolean
                start:
                  type: string
                  description: As in 2027-03-05T19:00, in each store’s own time
                end:
                  type: string
                  description: As in 2027-03-05T19:00, in each store’s own time
                mix:
                  type: string
                  minLength: 1
                  description: By name, or `Daily Playlists`
                volume:
                  type: integer
                  minimum: 1
                  maximum: 100
                muted:
                  type: boolean
                volumeRange:
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 100
                    max:
                      type: integer
                      minimum: 1
                      maximum: 100
                  required:
                    - min
                    - max
                  additionalProperties: false
                  description: A volume outside it is brought back, even one that was set by hand
                rooms:
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  additionalProperties:
                    type: object
                    properties:
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                    required: []
                    additionalProperties: false
                  description: "By a room’s name, in any letter case: what it gets in place of the rest"
                keeps:
                  type: boolean
                  description: Made once, by the end at the latest, and not put back
                revision:
                  type: integer
                  description: As it was read. Required to replace a plan
                move:
                  type: boolean
                  description: Takes the stores in a clash out of the other plan, in place of a 422
                id:
                  description: Ignored
                kind:
                  description: Ignored
                hasOthers:
                  description: Ignored
                isRunning:
                  description: Ignored
                covered:
                  description: Ignored
                runBy:
                  description: Ignored
                warnings:
                  description: Ignored
                missing:
                  type: array
                  items:
                    type: string
                  description: As it was read. Any that has returned since stays in the plan
              required:
                - name
                - start
                - end
              additionalProperties: false
              description: It sets at least one of mix, volume, muted, volumeRange and rooms
      responses:
        "201":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  kind:
                    const: event
                  name:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  players:
                    type: array
                    items:
                      type: string
                      description: A type and a foreign id, as in 1-101
                    maxItems: 5000
                    description: Left out or empty beside `group` or `everyone`
                    default: []
                  group:
                    type: string
                    minLength: 1
                    description: The id of a shared group
                  everyone:
                    const: true
                    description: All of its author’s stores, and any that join
                  except:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    maxItems: 5000
                    description: The ids of locations that a plan for a group or everyone leaves out
                  isPaused:
                    type: boolean
                  start:
                    type: string
                    description: As in 2027-03-05T19:00, in each store’s own time
                  end:
                    type: string
                    description: As in 2027-03-05T19:00, in each store’s own time
                  mix:
                    type: string
                    minLength: 1
                    description: By name, or `Daily Playlists`
                  volume:
                    type: integer
                    minimum: 1
                    maximum: 100
                  muted:
                    type: boolean
                  volumeRange:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 100
                      max:
                        type: integer
                        minimum: 1
                        maximum: 100
                    required:
                      - min
                      - max
                    additionalProperties: false
                    description: A volume outside it is brought back, even one that was set by hand
                  rooms:
                    type: object
                    propertyNames:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    additionalProperties:
                      type: object
                      properties:
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                      required: []
                      additionalProperties: false
                    description: "By a room’s name, in any letter case: what it gets in place of the rest"
                  keeps:
                    type: boolean
                    description: Made once, by the end at the latest, and not put back
                  id:
                    type: string
                  revision:
                    type: integer
                  hasOthers:
                    type: boolean
                    description: It has players that are not the caller’s, who cannot change it
                  isRunning:
                    type: boolean
                    description: Its author’s link is on
                  covered:
                    type: array
                    items:
                      type: string
                    description: With `group` or `everyone`, the caller’s players in it at present
                  runBy:
                    type: object
                    properties:
                      name:
                        anyOf:
                          - type: string
                          - type: "null"
                        description: Its author’s, where that is known
                      isCaller:
                        type: boolean
                    required:
                      - name
                      - isCaller
                  missing:
                    type: array
                    items:
                      type: string
                    description: For its author, the players that their list lacks. It keeps them for 30 days
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - kind
                  - name
                  - start
                  - end
                  - id
                  - revision
                  - hasOthers
                  - isRunning
                  - runBy
                  - missing
        default:
          $ref: "#/components/responses/Problem"
  /events/{id}:
    delete:
      operationId: deleteEvent
      summary: Deletes it, and puts back what it is doing
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: revision
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: replaceEvent
      summary: Replaces it. The caller becomes its author, unless it stays a plan for the same group or everyone
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  maxItems: 5000
                  description: Left out or empty beside `group` or `everyone`
                  default: []
                group:
                  type: string
                  minLength: 1
                  description: The id of a shared group
                everyone:
                  const: true
                  description: All of its author’s stores, and any that join
                except:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  maxItems: 5000
                  description: The ids of locations that a plan for a group or everyone leaves out
                isPaused:
                  type: boolean
                start:
                  type: string
                  description: As in 2027-03-05T19:00, in each store’s own time
                end:
                  type: string
                  description: As in 2027-03-05T19:00, in each store’s own time
                mix:
                  type: string
                  minLength: 1
                  description: By name, or `Daily Playlists`
                volume:
                  type: integer
                  minimum: 1
                  maximum: 100
                muted:
                  type: boolean
                volumeRange:
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 100
                    max:
                      type: integer
                      minimum: 1
                      maximum: 100
                  required:
                    - min
                    - max
                  additionalProperties: false
                  description: A volume outside it is brought back, even one that was set by hand
                rooms:
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  additionalProperties:
                    type: object
                    properties:
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                    required: []
                    additionalProperties: false
                  description: "By a room’s name, in any letter case: what it gets in place of the rest"
                keeps:
                  type: boolean
                  description: Made once, by the end at the latest, and not put back
                revision:
                  type: integer
                  description: As it was read. Required to replace a plan
                move:
                  type: boolean
                  description: Takes the stores in a clash out of the other plan, in place of a 422
                id:
                  description: Ignored
                kind:
                  description: Ignored
                hasOthers:
                  description: Ignored
                isRunning:
                  description: Ignored
                covered:
                  description: Ignored
                runBy:
                  description: Ignored
                warnings:
                  description: Ignored
                missing:
                  type: array
                  items:
                    type: string
                  description: As it was read. Any that has returned since stays in the plan
              required:
                - name
                - start
                - end
              additionalProperties: false
              description: It sets at least one of mix, volume, muted, volumeRange and rooms
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  kind:
                    const: event
                  name:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  players:
                    type: array
                    items:
                      type: string
                      description: A type and a foreign id, as in 1-101
                    maxItems: 5000
                    description: Left out or empty beside `group` or `everyone`
                    default: []
                  group:
                    type: string
                    minLength: 1
                    description: The id of a shared group
                  everyone:
                    const: true
                    description: All of its author’s stores, and any that join
                  except:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    maxItems: 5000
                    description: The ids of locations that a plan for a group or everyone leaves out
                  isPaused:
                    type: boolean
                  start:
                    type: string
                    description: As in 2027-03-05T19:00, in each store’s own time
                  end:
                    type: string
                    description: As in 2027-03-05T19:00, in each store’s own time
                  mix:
                    type: string
                    minLength: 1
                    description: By name, or `Daily Playlists`
                  volume:
                    type: integer
                    minimum: 1
                    maximum: 100
                  muted:
                    type: boolean
                  volumeRange:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 100
                      max:
                        type: integer
                        minimum: 1
                        maximum: 100
                    required:
                      - min
                      - max
                    additionalProperties: false
                    description: A volume outside it is brought back, even one that was set by hand
                  rooms:
                    type: object
                    propertyNames:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    additionalProperties:
                      type: object
                      properties:
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                      required: []
                      additionalProperties: false
                    description: "By a room’s name, in any letter case: what it gets in place of the rest"
                  keeps:
                    type: boolean
                    description: Made once, by the end at the latest, and not put back
                  id:
                    type: string
                  revision:
                    type: integer
                  hasOthers:
                    type: boolean
                    description: It has players that are not the caller’s, who cannot change it
                  isRunning:
                    type: boolean
                    description: Its author’s link is on
                  covered:
                    type: array
                    items:
                      type: string
                    description: With `group` or `everyone`, the caller’s players in it at present
                  runBy:
                    type: object
                    properties:
                      name:
                        anyOf:
                          - type: string
                          - type: "null"
                        description: Its author’s, where that is known
                      isCaller:
                        type: boolean
                    required:
                      - name
                      - isCaller
                  missing:
                    type: array
                    items:
                      type: string
                    description: For its author, the players that their list lacks. It keeps them for 30 days
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - kind
                  - name
                  - start
                  - end
                  - id
                  - revision
                  - hasOthers
                  - isRunning
                  - runBy
                  - missing
        default:
          $ref: "#/components/responses/Problem"
  /groups:
    get:
      operationId: listGroups
      summary: The shared groups that have any of the caller’s stores, by name
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  groups:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                        revision:
                          type: integer
                        players:
                          type: array
                          items:
                            type: string
                          description: The caller’s, in its stores
                        hasOthers:
                          type: boolean
                          description: It has players that are not the caller’s, who cannot change it
                      required:
                        - id
                        - name
                        - revision
                        - players
                        - hasOthers
                required:
                  - groups
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: addGroup
      summary: A new one, up to 500 for a user, under a name that the caller sees on no other
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  minItems: 1
                  maxItems: 5000
                revision:
                  type: integer
                  description: As it was read. Required to replace a group
                id:
                  description: Ignored
                hasOthers:
                  description: Ignored
              required:
                - name
                - players
              additionalProperties: false
      responses:
        "201":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  revision:
                    type: integer
                  players:
                    type: array
                    items:
                      type: string
                    description: The caller’s, in its stores
                  hasOthers:
                    type: boolean
                    description: It has players that are not the caller’s, who cannot change it
                required:
                  - id
                  - name
                  - revision
                  - players
                  - hasOthers
        default:
          $ref: "#/components/responses/Problem"
  /groups/{id}:
    delete:
      operationId: deleteGroup
      summary: Deletes it and its hours. 409 while a plan uses it
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: revision
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: replaceGroup
      summary: Replaces its name and its stores. Its plans and hours follow
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  minItems: 1
                  maxItems: 5000
                revision:
                  type: integer
                  description: As it was read. Required to replace a group
                id:
                  description: Ignored
                hasOthers:
                  description: Ignored
              required:
                - name
                - players
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  revision:
                    type: integer
                  players:
                    type: array
                    items:
                      type: string
                    description: The caller’s, in its stores
                  hasOthers:
                    type: boolean
                    description: It has players that are not the caller’s, who cannot change it
                required:
                  - id
                  - name
                  - revision
                  - players
                  - hasOthers
        default:
          $ref: "#/components/responses/Problem"
  /health:
    get:
      operationId: health
      summary: 200 while the database answers and can be written. A 503 names the cause
      description: Needs no token.
      security: []
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    const: ok
                  zoneData:
                    type: string
                    description: The release of the IANA time-zone rules that it carries
                  warning:
                    type: string
                    description: Why the daily backup has failed, while it does
                required:
                  - status
                  - zoneData
        default:
          $ref: "#/components/responses/Problem"
  /hours:
    get:
      operationId: readHours
      summary: The time zone, week and dated exceptions of each of the caller’s stores
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  everyone:
                    type: object
                    properties:
                      timeZone:
                        type: string
                      week:
                        type: array
                        items:
                          type: object
                          properties:
                            days:
                              type: array
                              items:
                                enum:
                                  - 1
                                  - 2
                                  - 3
                                  - 4
                                  - 5
                                  - 6
                                  - 7
                                type: number
                              minItems: 1
                              description: From 1 for Monday
                            start:
                              type: string
                              description: Without times, closed
                            end:
                              type: string
                              description: On the next day unless it is after the start
                          required:
                            - days
                          additionalProperties: false
                        maxItems: 42
                        description: A day that it does not name is closed. An empty week is inherited
                      dates:
                        type: array
                        items:
                          type: object
                          properties:
                            date:
                              type: string
                            yearly:
                              type: boolean
                            start:
                              type: string
                              description: Without times, closed
                            end:
                              type: string
                              description: On the next day unless it is after the start
                          required:
                            - date
                          additionalProperties: false
                    required: []
                    description: The default of most of the caller’s stores, which a new one inherits
                  groups:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: object
                      properties:
                        timeZone:
                          type: string
                        week:
                          type: array
                          items:
                            type: object
                            properties:
                              days:
                                type: array
                                items:
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                    - 4
                                    - 5
                                    - 6
                                    - 7
                                  type: number
                                minItems: 1
                                description: From 1 for Monday
                              start:
                                type: string
                                description: Without times, closed
                              end:
                                type: string
                                description: On the next day unless it is after the start
                            required:
                              - days
                            additionalProperties: false
                          maxItems: 42
                          description: A day that it does not name is closed. An empty week is inherited
                        dates:
                          type: array
                          items:
                            type: object
                            properties:
                              date:
                                type: string
                              yearly:
                                type: boolean
                              start:
                                type: string
                                description: Without times, closed
                              end:
                                type: string
                                description: On the next day unless it is after the start
                            required:
                              - date
                            additionalProperties: false
                      required: []
                    description: By id, for those that have any
                  stores:
                    type: array
                    items:
                      type: object
                      properties:
                        players:
                          type: array
                          items:
                            type: string
                          description: Of all the stores that have just these settings
                        timeZone:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: Without one, plans go by their link’s
                        week:
                          type: array
                          items:
                            type: object
                            properties:
                              days:
                                type: array
                                items:
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                    - 4
                                    - 5
                                    - 6
                                    - 7
                                  type: number
                                minItems: 1
                                description: From 1 for Monday
                              start:
                                type: string
                                description: Without times, closed
                              end:
                                type: string
                                description: On the next day unless it is after the start
                            required:
                              - days
                            additionalProperties: false
                          maxItems: 42
                          description: Empty where it is not known
                        dates:
                          type: array
                          items:
                            type: object
                            properties:
                              date:
                                type: string
                              yearly:
                                type: boolean
                              start:
                                type: string
                                description: Without times, closed
                              end:
                                type: string
                                description: On the next day unless it is after the start
                            required:
                              - date
                            additionalProperties: false
                          description: Its own and the inherited ones
                        own:
                          type: object
                          properties:
                            timeZone:
                              type: string
                            week:
                              type: array
                              items:
                                type: object
                                properties:
                                  days:
                                    type: array
                                    items:
                                      enum:
                                        - 1
                                        - 2
                                        - 3
                                        - 4
                                        - 5
                                        - 6
                                        - 7
                                      type: number
                                    minItems: 1
                                    description: From 1 for Monday
                                  start:
                                    type: string
                                    description: Without times, closed
                                  end:
                                    type: string
                                    description: On the next day unless it is after the start
                                required:
                                  - days
                                additionalProperties: false
                              maxItems: 42
                              description: A day that it does not name is closed. An empty week is inherited
                            dates:
                              type: array
                              items:
                                type: object
                                properties:
                                  date:
                                    type: string
                                  yearly:
                                    type: boolean
                                  start:
                                    type: string
                                    description: Without times, closed
                                  end:
                                    type: string
                                    description: On the next day unless it is after the start
                                required:
                                  - date
                                additionalProperties: false
                          required: []
                          description: What is set for the store itself
                        timeZoneFrom:
                          anyOf:
                            - type: object
                              properties:
                                level:
                                  enum:
                                    - store
                                    - group
                                    - everyone
                                  type: string
                                group:
                                  type: string
                                  description: Its id, if the caller may see it
                              required:
                                - level
                            - type: "null"
                          description: Where it is set. Null if nowhere
                        weekFrom:
                          anyOf:
                            - type: object
                              properties:
                                level:
                                  enum:
                                    - store
                                    - group
                                    - everyone
                                  type: string
                                group:
                                  type: string
                                  description: Its id, if the caller may see it
                              required:
                                - level
                            - type: "null"
                          description: Where it is set. Null if nowhere
                      required:
                        - players
                        - timeZone
                        - week
                        - dates
                        - own
                        - timeZoneFrom
                        - weekFrom
                required:
                  - everyone
                  - groups
                  - stores
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: setHours
      summary: Sets them for these players’ stores, a group or everyone. A part that is left out stays as it is
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  maxItems: 5000
                  description: Left out or empty beside `group` or `everyone`
                  default: []
                group:
                  type: string
                  minLength: 1
                  description: The id of a shared group
                everyone:
                  const: true
                  description: All of its author’s stores, and any that join
                timeZone:
                  anyOf:
                    - type: string
                      description: An IANA name, or null to inherit one
                    - type: "null"
                week:
                  type: array
                  items:
                    type: object
                    properties:
                      days:
                        type: array
                        items:
                          enum:
                            - 1
                            - 2
                            - 3
                            - 4
                            - 5
                            - 6
                            - 7
                          type: number
                        minItems: 1
                        description: From 1 for Monday
                      start:
                        type: string
                        description: Without times, closed
                      end:
                        type: string
                        description: On the next day unless it is after the start
                    required:
                      - days
                    additionalProperties: false
                  maxItems: 42
                  description: A day that it does not name is closed. An empty week is inherited
                dates:
                  type: array
                  items:
                    type: object
                    properties:
                      date:
                        type: string
                      yearly:
                        type: boolean
                      start:
                        type: string
                        description: Without times, closed
                      end:
                        type: string
                        description: On the next day unless it is after the start
                    required:
                      - date
                    additionalProperties: false
                  maxItems: 100
                  description: They replace those of this level. Inherited ones still count
                addDates:
                  type: array
                  items:
                    type: object
                    properties:
                      date:
                        type: string
                      yearly:
                        type: boolean
                      start:
                        type: string
                        description: Without times, closed
                      end:
                        type: string
                        description: On the next day unless it is after the start
                    required:
                      - date
                    additionalProperties: false
                  maxItems: 100
                  description: Each replaces only what this level has for its date
                removeDates:
                  type: array
                  items:
                    type: object
                    properties:
                      date:
                        type: string
                      yearly:
                        type: boolean
                      start:
                        type: string
                        description: Without times, closed
                      end:
                        type: string
                        description: On the next day unless it is after the start
                    required:
                      - date
                    additionalProperties: false
                  maxItems: 100
                  description: Taken from this level, by `date` and `yearly`
              required: []
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - warnings
        default:
          $ref: "#/components/responses/Problem"
  /hours/import:
    post:
      operationId: importHours
      summary: Sets different hours for many stores, for all of them or none
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                stores:
                  type: array
                  items:
                    type: object
                    properties:
                      players:
                        type: array
                        items:
                          type: string
                          description: A type and a foreign id, as in 1-101
                        minItems: 1
                        maxItems: 5000
                      timeZone:
                        anyOf:
                          - type: string
                            description: An IANA name, or null to inherit one
                          - type: "null"
                      week:
                        type: array
                        items:
                          type: object
                          properties:
                            days:
                              type: array
                              items:
                                enum:
                                  - 1
                                  - 2
                                  - 3
                                  - 4
                                  - 5
                                  - 6
                                  - 7
                                type: number
                              minItems: 1
                              description: From 1 for Monday
                            start:
                              type: string
                              description: Without times, closed
                            end:
                              type: string
                              description: On the next day unless it is after the start
                          required:
                            - days
                          additionalProperties: false
                        maxItems: 42
                        description: A day that it does not name is closed. An empty week is inherited
                      dates:
                        type: array
                        items:
                          type: object
                          properties:
                            date:
                              type: string
                            yearly:
                              type: boolean
                            start:
                              type: string
                              description: Without times, closed
                            end:
                              type: string
                              description: On the next day unless it is after the start
                          required:
                            - date
                          additionalProperties: false
                        maxItems: 100
                        description: They replace those of this level. Inherited ones still count
                      addDates:
                        type: array
                        items:
                          type: object
                          properties:
                            date:
                              type: string
                            yearly:
                              type: boolean
                            start:
                              type: string
                              description: Without times, closed
                            end:
                              type: string
                              description: On the next day unless it is after the start
                          required:
                            - date
                          additionalProperties: false
                        maxItems: 100
                        description: Each replaces only what this level has for its date
                      removeDates:
                        type: array
                        items:
                          type: object
                          properties:
                            date:
                              type: string
                            yearly:
                              type: boolean
                            start:
                              type: string
                              description: Without times, closed
                            end:
                              type: string
                              description: On the next day unless it is after the start
                          required:
                            - date
                          additionalProperties: false
                        maxItems: 100
                        description: Taken from this level, by `date` and `yearly`
                    required:
                      - players
                    additionalProperties: false
                  minItems: 1
                  maxItems: 5000
              required:
                - stores
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - warnings
        default:
          $ref: "#/components/responses/Problem"
  /link:
    delete:
      operationId: turnOff
      summary: Puts back what is running, waiting up to a day, and then deletes the password
      description: Needs a link, and a token that has proved the password.
      parameters:
        - name: now
          in: query
          required: false
          schema:
            enum:
              - "true"
            type: string
            description: Does not wait for any room
      responses:
        "202":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    enum:
                      - off
                      - on
                      - closing
                      - refused
                    type: string
                  isProved:
                    type: boolean
                    description: This token has proved the password, and so may make changes
                  timeZone:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: What a location gets until it is given another
                  lastSeenAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                  problem:
                    anyOf:
                      - type: string
                      - type: "null"
                  leftRooms:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        title:
                          type: string
                          description: As it was last listed
                        timeZone:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                          type: string
                        wanted:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a volume, or a mute
                        mixId:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: Of a wanted mix, where its zone has been found to have it
                        now:
                          anyOf:
                            - anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a volume, or a mute
                            - type: "null"
                          description: What it last reported. Null where that proves nothing
                        name:
                          type: string
                          description: Of the block or event. Empty for a plan that the caller may not see
                        isPutBack:
                          type: boolean
                          description: That block or event has ended
                        isIntoRange:
                          type: boolean
                          description: Its volume left that plan’s range at `dueAt`
                        dueAt:
                          type: string
                          description: When it started or ended
                        until:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: When it ends. Null once it has
                        isMutedOrLoud:
                          type: boolean
                        reason:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: What stands in the way, where that is known
                      required:
                        - player
                        - title
                        - timeZone
                        - kind
                        - wanted
                        - mixId
                        - now
                        - name
                        - isPutBack
                        - dueAt
                        - until
                        - isMutedOrLoud
                        - reason
                    description: While it is closing or refused, what it has changed and not yet put back
                  rateLimit:
                    anyOf:
                      - type: number
                      - type: "null"
                    description: The API’s requests a minute. Autopilot uses half
                  canMail:
                    type: boolean
                    description: Whether a mail server is set
                  now:
                    type: string
                    description: Autopilot’s own time
                  restoredFrom:
                    type: string
                    description: For a week after an import, when its backup was made
                  madeUpUntil:
                    type: string
                    description: In a demo, whose history starts with made-up days
                required:
                  - status
                  - isProved
                  - timeZone
                  - lastSeenAt
                  - problem
                  - leftRooms
                  - rateLimit
                  - canMail
                  - now
        default:
          $ref: "#/components/responses/Problem"
    get:
      operationId: readLink
      summary: The caller’s link, and its health
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    enum:
                      - off
                      - on
                      - closing
                      - refused
                    type: string
                  isProved:
                    type: boolean
                    description: This token has proved the password, and so may make changes
                  timeZone:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: What a location gets until it is given another
                  lastSeenAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                  problem:
                    anyOf:
                      - type: string
                      - type: "null"
                  leftRooms:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        title:
                          type: string
                          description: As it was last listed
                        timeZone:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                          type: string
                        wanted:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a volume, or a mute
                        mixId:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: Of a wanted mix, where its zone has been found to have it
                        now:
                          anyOf:
                            - anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a volume, or a mute
                            - type: "null"
                          description: What it last reported. Null where that proves nothing
                        name:
                          type: string
                          description: Of the block or event. Empty for a plan that the caller may not see
                        isPutBack:
                          type: boolean
                          description: That block or event has ended
                        isIntoRange:
                          type: boolean
                          description: Its volume left that plan’s range at `dueAt`
                        dueAt:
                          type: string
                          description: When it started or ended
                        until:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: When it ends. Null once it has
                        isMutedOrLoud:
                          type: boolean
                        reason:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: What stands in the way, where that is known
                      required:
                        - player
                        - title
                        - timeZone
                        - kind
                        - wanted
                        - mixId
                        - now
                        - name
                        - isPutBack
                        - dueAt
                        - until
                        - isMutedOrLoud
                        - reason
                    description: While it is closing or refused, what it has changed and not yet put back
                  rateLimit:
                    anyOf:
                      - type: number
                      - type: "null"
                    description: The API’s requests a minute. Autopilot uses half
                  canMail:
                    type: boolean
                    description: Whether a mail server is set
                  now:
                    type: string
                    description: Autopilot’s own time
                  restoredFrom:
                    type: string
                    description: For a week after an import, when its backup was made
                  madeUpUntil:
                    type: string
                    description: In a demo, whose history starts with made-up days
                required:
                  - status
                  - isProved
                  - timeZone
                  - lastSeenAt
                  - problem
                  - leftRooms
                  - rateLimit
                  - canMail
                  - now
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: turnOn
      summary: Turns Autopilot on, and proves the password for this token. Five wrong ones a minute
      description: Needs a token.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  type: string
                  minLength: 1
                  maxLength: 1000
                timeZone:
                  type: string
                  description: An IANA name, as in America/Chicago
              required:
                - password
                - timeZone
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    enum:
                      - off
                      - on
                      - closing
                      - refused
                    type: string
                  isProved:
                    type: boolean
                    description: This token has proved the password, and so may make changes
                  timeZone:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: What a location gets until it is given another
                  lastSeenAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                  problem:
                    anyOf:
                      - type: string
                      - type: "null"
                  leftRooms:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        title:
                          type: string
                          description: As it was last listed
                        timeZone:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                          type: string
                        wanted:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a volume, or a mute
                        mixId:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: Of a wanted mix, where its zone has been found to have it
                        now:
                          anyOf:
                            - anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a volume, or a mute
                            - type: "null"
                          description: What it last reported. Null where that proves nothing
                        name:
                          type: string
                          description: Of the block or event. Empty for a plan that the caller may not see
                        isPutBack:
                          type: boolean
                          description: That block or event has ended
                        isIntoRange:
                          type: boolean
                          description: Its volume left that plan’s range at `dueAt`
                        dueAt:
                          type: string
                          description: When it started or ended
                        until:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: When it ends. Null once it has
                        isMutedOrLoud:
                          type: boolean
                        reason:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: What stands in the way, where that is known
                      required:
                        - player
                        - title
                        - timeZone
                        - kind
                        - wanted
                        - mixId
                        - now
                        - name
                        - isPutBack
                        - dueAt
                        - until
                        - isMutedOrLoud
                        - reason
                    description: While it is closing or refused, what it has changed and not yet put back
                  rateLimit:
                    anyOf:
                      - type: number
                      - type: "null"
                    description: The API’s requests a minute. Autopilot uses half
                  canMail:
                    type: boolean
                    description: Whether a mail server is set
                  now:
                    type: string
                    description: Autopilot’s own time
                  restoredFrom:
                    type: string
                    description: For a week after an import, when its backup was made
                  madeUpUntil:
                    type: string
                    description: In a demo, whose history starts with made-up days
                required:
                  - status
                  - isProved
                  - timeZone
                  - lastSeenAt
                  - problem
                  - leftRooms
                  - rateLimit
                  - canMail
                  - now
        default:
          $ref: "#/components/responses/Problem"
  /link/proof:
    post:
      operationId: provePassword
      summary: Proves the password for this token where Autopilot is on or closing, and never turns it on
      description: Needs a token.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                password:
                  type: string
                  minLength: 1
                  maxLength: 1000
              required:
                - password
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    enum:
                      - off
                      - on
                      - closing
                      - refused
                    type: string
                  isProved:
                    type: boolean
                    description: This token has proved the password, and so may make changes
                  timeZone:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: What a location gets until it is given another
                  lastSeenAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                  problem:
                    anyOf:
                      - type: string
                      - type: "null"
                  leftRooms:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        title:
                          type: string
                          description: As it was last listed
                        timeZone:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                          type: string
                        wanted:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a volume, or a mute
                        mixId:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: Of a wanted mix, where its zone has been found to have it
                        now:
                          anyOf:
                            - anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a volume, or a mute
                            - type: "null"
                          description: What it last reported. Null where that proves nothing
                        name:
                          type: string
                          description: Of the block or event. Empty for a plan that the caller may not see
                        isPutBack:
                          type: boolean
                          description: That block or event has ended
                        isIntoRange:
                          type: boolean
                          description: Its volume left that plan’s range at `dueAt`
                        dueAt:
                          type: string
                          description: When it started or ended
                        until:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: When it ends. Null once it has
                        isMutedOrLoud:
                          type: boolean
                        reason:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: What stands in the way, where that is known
                      required:
                        - player
                        - title
                        - timeZone
                        - kind
                        - wanted
                        - mixId
                        - now
                        - name
                        - isPutBack
                        - dueAt
                        - until
                        - isMutedOrLoud
                        - reason
                    description: While it is closing or refused, what it has changed and not yet put back
                  rateLimit:
                    anyOf:
                      - type: number
                      - type: "null"
                    description: The API’s requests a minute. Autopilot uses half
                  canMail:
                    type: boolean
                    description: Whether a mail server is set
                  now:
                    type: string
                    description: Autopilot’s own time
                  restoredFrom:
                    type: string
                    description: For a week after an import, when its backup was made
                  madeUpUntil:
                    type: string
                    description: In a demo, whose history starts with made-up days
                required:
                  - status
                  - isProved
                  - timeZone
                  - lastSeenAt
                  - problem
                  - leftRooms
                  - rateLimit
                  - canMail
                  - now
        default:
          $ref: "#/components/responses/Problem"
  /off-plan:
    get:
      operationId: listOffPlan
      summary: The rooms that have lacked what their plans want for 10 minutes
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  rooms:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        title:
                          type: string
                          description: As it was last listed
                        timeZone:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                          type: string
                        wanted:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a volume, or a mute
                        mixId:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: Of a wanted mix, where its zone has been found to have it
                        now:
                          anyOf:
                            - anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a volume, or a mute
                            - type: "null"
                          description: What it last reported. Null where that proves nothing
                        name:
                          type: string
                          description: Of the block or event. Empty for a plan that the caller may not see
                        isPutBack:
                          type: boolean
                          description: That block or event has ended
                        isIntoRange:
                          type: boolean
                          description: Its volume left that plan’s range at `dueAt`
                        dueAt:
                          type: string
                          description: When it started or ended
                        until:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: When it ends. Null once it has
                        isMutedOrLoud:
                          type: boolean
                        reason:
                          anyOf:
                            - type: string
                            - type: "null"
                          description: What stands in the way, where that is known
                      required:
                        - player
                        - title
                        - timeZone
                        - kind
                        - wanted
                        - mixId
                        - now
                        - name
                        - isPutBack
                        - dueAt
                        - until
                        - isMutedOrLoud
                        - reason
                required:
                  - rooms
        default:
          $ref: "#/components/responses/Problem"
  /outages:
    get:
      operationId: listOutages
      summary: Newest first, 5,000 to a page
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: player
          in: query
          required: false
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: timeZone
          in: query
          required: false
          schema:
            type: string
            description: For stores without one, if the caller has no link
        - name: page
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "1"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  outages:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        from:
                          type: string
                          description: ISO 8601
                        to:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: Null while it lasts
                      required:
                        - player
                        - from
                        - to
                  nextPage:
                    anyOf:
                      - type: number
                      - type: "null"
                required:
                  - outages
                  - nextPage
        default:
          $ref: "#/components/responses/Problem"
  /passes:
    get:
      operationId: listPasses
      summary: The caller’s own passes, and any all of whose rooms they may steer. None that is revoked
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  passes:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                        players:
                          type: array
                          items:
                            type: string
                          description: Those that its maker still has
                        missing:
                          type: array
                          items:
                            type: string
                          description: For its maker, those that they have lost
                        may:
                          type: array
                          items:
                            enum:
                              - volume
                              - mute
                              - skip
                              - mix
                              - read
                            type: string
                        volumeRange:
                          anyOf:
                            - type: object
                              properties:
                                min:
                                  type: number
                                max:
                                  type: number
                              required:
                                - min
                                - max
                            - type: "null"
                        mixes:
                          type: array
                          items:
                            type: string
                        status:
                          enum:
                            - active
                            - ended
                            - suspended
                            - stopped
                          type: string
                          description: "`suspended` after a restore, and `stopped` while its maker’s link is not on"
                        madeBy:
                          type: object
                          properties:
                            name:
                              type: string
                            isCaller:
                              type: boolean
                          required:
                            - name
                            - isCaller
                        createdAt:
                          type: string
                          description: ISO 8601
                        expiresAt:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                        lastUsedAt:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: To the minute. Opening its page counts
                      required:
                        - id
                        - name
                        - players
                        - missing
                        - may
                        - volumeRange
                        - mixes
                        - status
                        - madeBy
                        - createdAt
                        - expiresAt
                        - lastUsedAt
                required:
                  - passes
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: addPass
      summary: Makes a pass, which can do no more than the caller
      description: Needs a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  minItems: 1
                  maxItems: 5000
                may:
                  type: array
                  items:
                    enum:
                      - volume
                      - mute
                      - skip
                      - mix
                      - read
                    type: string
                  minItems: 1
                volumeRange:
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 100
                    max:
                      type: integer
                      minimum: 1
                      maximum: 100
                  required:
                    - min
                    - max
                  additionalProperties: false
                  description: A volume outside it is brought back, even one that was set by hand
                mixes:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  maxItems: 50
                  description: By name. Needed with `mix`
                expiresAt:
                  anyOf:
                    - type: string
                      description: ISO 8601, with an offset. Without it, it has no end
                    - type: "null"
              required:
                - name
                - players
                - may
              additionalProperties: false
      responses:
        "201":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  players:
                    type: array
                    items:
                      type: string
                    description: Those that its maker still has
                  missing:
                    type: array
                    items:
                      type: string
                    description: For its maker, those that they have lost
                  may:
                    type: array
                    items:
                      enum:
                        - volume
                        - mute
                        - skip
                        - mix
                        - read
                      type: string
                  volumeRange:
                    anyOf:
                      - type: object
                        properties:
                          min:
                            type: number
                          max:
                            type: number
                        required:
                          - min
                          - max
                      - type: "null"
                  mixes:
                    type: array
                    items:
                      type: string
                  status:
                    enum:
                      - active
                      - ended
                      - suspended
                      - stopped
                    type: string
                    description: "`suspended` after a restore, and `stopped` while its maker’s link is not on"
                  madeBy:
                    type: object
                    properties:
                      name:
                        type: string
                      isCaller:
                        type: boolean
                    required:
                      - name
                      - isCaller
                  createdAt:
                    type: string
                    description: ISO 8601
                  expiresAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                  lastUsedAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                    description: To the minute. Opening its page counts
                  token:
                    type: string
                    description: It is not stored, and cannot be read again
                required:
                  - id
                  - name
                  - players
                  - missing
                  - may
                  - volumeRange
                  - mixes
                  - status
                  - madeBy
                  - createdAt
                  - expiresAt
                  - lastUsedAt
                  - token
        default:
          $ref: "#/components/responses/Problem"
  /passes/{id}:
    delete:
      operationId: revokePass
      summary: Revokes a pass at once. A mute or a mix that it has started runs to its end
      description: Needs a link, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /passes/{id}/changes:
    get:
      operationId: listPassChanges
      summary: What a pass has done, newest first, 100 to a page
      description: Needs a token.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: page
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "1"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  changes:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                            - time-zone
                            - hours
                            - skip
                          type: string
                        value:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a time zone or a skipped track, a volume, a mute, or hours in words
                        lastsS:
                          type: number
                          minimum: 0
                          description: For a mix that ends by itself
                        at:
                          type: string
                          description: When the service accepted it or, without `by`, when a poll showed it
                        source:
                          enum:
                            - portal
                            - pass
                            - autopilot
                            - expiry
                            - elsewhere
                          type: string
                        by:
                          type: string
                          description: The name of the user, the pass or the plan
                        pass:
                          type: string
                          description: The id of the pass
                        isIntoRange:
                          type: boolean
                          description: Autopilot brought a volume back into its range
                        isUnsure:
                          type: boolean
                          description: The service’s answer was lost
                      required:
                        - player
                        - kind
                        - value
                        - at
                        - source
                  nextPage:
                    anyOf:
                      - type: number
                      - type: "null"
                required:
                  - changes
                  - nextPage
        default:
          $ref: "#/components/responses/Problem"
  /passes/{id}/replace:
    post:
      operationId: replacePass
      summary: Gives a pass a new token, and ends the old one. The caller becomes its maker
      description: Needs a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                expiresAt:
                  anyOf:
                    - type: string
                      description: Left out, it keeps its end. With null, it has none
                    - type: "null"
              required: []
              additionalProperties: false
              default: {}
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  id:
                    type: string
                  name:
                    type: string
                  players:
                    type: array
                    items:
                      type: string
                    description: Those that its maker still has
                  missing:
                    type: array
                    items:
                      type: string
                    description: For its maker, those that they have lost
                  may:
                    type: array
                    items:
                      enum:
                        - volume
                        - mute
                        - skip
                        - mix
                        - read
                      type: string
                  volumeRange:
                    anyOf:
                      - type: object
                        properties:
                          min:
                            type: number
                          max:
                            type: number
                        required:
                          - min
                          - max
                      - type: "null"
                  mixes:
                    type: array
                    items:
                      type: string
                  status:
                    enum:
                      - active
                      - ended
                      - suspended
                      - stopped
                    type: string
                    description: "`suspended` after a restore, and `stopped` while its maker’s link is not on"
                  madeBy:
                    type: object
                    properties:
                      name:
                        type: string
                      isCaller:
                        type: boolean
                    required:
                      - name
                      - isCaller
                  createdAt:
                    type: string
                    description: ISO 8601
                  expiresAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                  lastUsedAt:
                    anyOf:
                      - type: string
                        description: ISO 8601
                      - type: "null"
                    description: To the minute. Opening its page counts
                  token:
                    type: string
                    description: It is not stored, and cannot be read again
                required:
                  - id
                  - name
                  - players
                  - missing
                  - may
                  - volumeRange
                  - mixes
                  - status
                  - madeBy
                  - createdAt
                  - expiresAt
                  - lastUsedAt
                  - token
        default:
          $ref: "#/components/responses/Problem"
  /passes/batch:
    post:
      operationId: addPasses
      summary: Makes all of these passes, or none
      description: Needs a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                passes:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        minLength: 1
                        description: One line, of up to 255 characters
                      players:
                        type: array
                        items:
                          type: string
                          description: A type and a foreign id, as in 1-101
                        minItems: 1
                        maxItems: 5000
                      may:
                        type: array
                        items:
                          enum:
                            - volume
                            - mute
                            - skip
                            - mix
                            - read
                          type: string
                        minItems: 1
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                      mixes:
                        type: array
                        items:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        maxItems: 50
                        description: By name. Needed with `mix`
                      expiresAt:
                        anyOf:
                          - type: string
                            description: ISO 8601, with an offset. Without it, it has no end
                          - type: "null"
                    required:
                      - name
                      - players
                      - may
                    additionalProperties: false
                  minItems: 1
                  maxItems: 5000
              required:
                - passes
              additionalProperties: false
      responses:
        "201":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  passes:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        name:
                          type: string
                        players:
                          type: array
                          items:
                            type: string
                          description: Those that its maker still has
                        missing:
                          type: array
                          items:
                            type: string
                          description: For its maker, those that they have lost
                        may:
                          type: array
                          items:
                            enum:
                              - volume
                              - mute
                              - skip
                              - mix
                              - read
                            type: string
                        volumeRange:
                          anyOf:
                            - type: object
                              properties:
                                min:
                                  type: number
                                max:
                                  type: number
                              required:
                                - min
                                - max
                            - type: "null"
                        mixes:
                          type: array
                          items:
                            type: string
                        status:
                          enum:
                            - active
                            - ended
                            - suspended
                            - stopped
                          type: string
                          description: "`suspended` after a restore, and `stopped` while its maker’s link is not on"
                        madeBy:
                          type: object
                          properties:
                            name:
                              type: string
                            isCaller:
                              type: boolean
                          required:
                            - name
                            - isCaller
                        createdAt:
                          type: string
                          description: ISO 8601
                        expiresAt:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                        lastUsedAt:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: To the minute. Opening its page counts
                        token:
                          type: string
                          description: It is not stored, and cannot be read again
                      required:
                        - id
                        - name
                        - players
                        - missing
                        - may
                        - volumeRange
                        - mixes
                        - status
                        - madeBy
                        - createdAt
                        - expiresAt
                        - lastUsedAt
                        - token
                required:
                  - passes
        default:
          $ref: "#/components/responses/Problem"
  /passes/confirm:
    post:
      operationId: confirmPasses
      summary: Lets passes that a restore has suspended work again
      description: Needs a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  minItems: 1
                  maxItems: 5000
              required:
                - ids
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /plans/{id}/pause:
    put:
      operationId: pausePlan
      summary: Pauses a schedule or an event, or lets it go on. Who runs it stays the same
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                isPaused:
                  type: boolean
                revision:
                  type: integer
                move:
                  type: boolean
                  description: Takes the stores in a clash out of the other plan, in place of a 422
              required:
                - isPaused
                - revision
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - warnings
        default:
          $ref: "#/components/responses/Problem"
  /plans/{id}/takeover:
    get:
      operationId: previewTakeover
      summary: What a schedule or an event would gain and lose if the caller ran it
      description: Needs a token.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  adds:
                    type: array
                    items:
                      type: string
                    description: The caller’s players that it does not cover yet
                  drops:
                    type: array
                    items:
                      type: string
                    description: The titles of its players that the caller’s list has lost
                required:
                  - adds
                  - drops
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: takeOver
      summary: Makes the caller the one who runs it
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                revision:
                  type: integer
                move:
                  type: boolean
                  description: Takes the stores in a clash out of the other plan, in place of a 422
              required:
                - revision
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - warnings
        default:
          $ref: "#/components/responses/Problem"
  /plays:
    get:
      operationId: listPlays
      summary: One player’s, newest first, 2,000 to a page
      description: Needs a user with the "Last 5 Tracks" option. A pass needs `read`.
      parameters:
        - name: player
          in: query
          required: true
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: timeZone
          in: query
          required: false
          schema:
            type: string
            description: For stores without one, if the caller has no link
        - name: day
          in: query
          required: false
          schema:
            anyOf:
              - const: today
              - type: string
            description: In the store’s time
        - name: page
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "1"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  plays:
                    type: array
                    items:
                      type: object
                      properties:
                        code:
                          type: string
                        title:
                          type: string
                        artist:
                          type: string
                        cover:
                          anyOf:
                            - type: string
                            - type: "null"
                        durationS:
                          anyOf:
                            - type: number
                            - type: "null"
                        startedAt:
                          type: string
                          description: ISO 8601
                      required:
                        - code
                        - title
                        - artist
                        - cover
                        - durationS
                        - startedAt
                  nextPage:
                    anyOf:
                      - type: number
                      - type: "null"
                  timeZone:
                    type: string
                  day:
                    type: string
                    description: If one was asked for
                  gaps:
                    type: array
                    items:
                      type: object
                      properties:
                        from:
                          type: string
                          description: ISO 8601
                        to:
                          type: string
                          description: ISO 8601
                        cause:
                          enum:
                            - offline
                            - unknown
                            - silent
                          type: string
                      required:
                        - from
                        - to
                        - cause
                    description: Of that day
                required:
                  - plays
                  - nextPage
                  - timeZone
        default:
          $ref: "#/components/responses/Problem"
  /ranges:
    get:
      operationId: listRanges
      summary: The volume ranges that hold now, each with those of the caller’s players that have it
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  ranges:
                    type: array
                    items:
                      type: object
                      properties:
                        min:
                          type: number
                        max:
                          type: number
                        minBy:
                          type: object
                          properties:
                            id:
                              anyOf:
                                - type: string
                                - type: "null"
                              description: Null, as are its names, if the caller may not see it
                            name:
                              anyOf:
                                - type: string
                                - type: "null"
                            kind:
                              enum:
                                - schedule
                                - event
                                - pass
                              type: string
                              description: A pass’s mute or mix has no id
                            rank:
                              enum:
                                - players
                                - group
                                - everyone
                              type: string
                              description: Whom it covers
                            group:
                              anyOf:
                                - type: string
                                - type: "null"
                              description: Its group’s name
                          required:
                            - id
                            - name
                            - kind
                            - rank
                            - group
                        maxBy:
                          type: object
                          properties:
                            id:
                              anyOf:
                                - type: string
                                - type: "null"
                              description: Null, as are its names, if the caller may not see it
                            name:
                              anyOf:
                                - type: string
                                - type: "null"
                            kind:
                              enum:
                                - schedule
                                - event
                                - pass
                              type: string
                              description: A pass’s mute or mix has no id
                            rank:
                              enum:
                                - players
                                - group
                                - everyone
                              type: string
                              description: Whom it covers
                            group:
                              anyOf:
                                - type: string
                                - type: "null"
                              description: Its group’s name
                          required:
                            - id
                            - name
                            - kind
                            - rank
                            - group
                        players:
                          type: array
                          items:
                            type: string
                      required:
                        - min
                        - max
                        - minBy
                        - maxBy
                        - players
                required:
                  - ranges
        default:
          $ref: "#/components/responses/Problem"
  /repeats:
    get:
      operationId: listRepeats
      summary: One player’s ten most repeated tracks
      description: Needs a user with the "Last 5 Tracks" option. A pass needs `read`.
      parameters:
        - name: player
          in: query
          required: true
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: timeZone
          in: query
          required: false
          schema:
            type: string
            description: For stores without one, if the caller has no link
        - name: days
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "7"
        - name: until
          in: query
          required: false
          schema:
            type: string
            description: The last day. Without it, each store’s today
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  repeats:
                    type: array
                    items:
                      type: object
                      properties:
                        code:
                          type: string
                        title:
                          type: string
                        artist:
                          type: string
                        cover:
                          anyOf:
                            - type: string
                            - type: "null"
                        durationS:
                          anyOf:
                            - type: number
                            - type: "null"
                        times:
                          type: number
                      required:
                        - code
                        - title
                        - artist
                        - cover
                        - durationS
                        - times
                required:
                  - repeats
        default:
          $ref: "#/components/responses/Problem"
  /report:
    get:
      operationId: readReport
      summary: The report of a week from Monday
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: timeZone
          in: query
          required: false
          schema:
            type: string
            description: For stores without one, if the caller has no link
        - name: week
          in: query
          required: false
          schema:
            type: string
            description: Any of its days. Without it, last week
        - name: hours
          in: query
          required: false
          schema:
            type: string
            description: Opening hours, as in 12345,09:00,17:00, or `all`. Without it, each store’s own
            default: ""
        - name: group
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            description: The id of a shared group, for the caller’s players in it alone
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  week:
                    type: string
                    description: Its Monday
                  hours:
                    anyOf:
                      - anyOf:
                          - type: object
                            properties:
                              days:
                                type: array
                                items:
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                    - 4
                                    - 5
                                    - 6
                                    - 7
                                  type: number
                                minItems: 1
                                description: From 1 for Monday
                              start:
                                type: string
                                description: As in 09:30
                              end:
                                type: string
                                description: As in 09:30
                            required:
                              - days
                              - start
                              - end
                            additionalProperties: false
                          - const: all
                      - type: "null"
                    description: Opening hours as in a block, or `all`. Null for each store’s own, and all hours where it has none
                  hasStoreHours:
                    type: boolean
                    description: Some store’s own hours have counted
                  group:
                    type: object
                    properties:
                      id:
                        type: string
                      name:
                        type: string
                    required:
                      - id
                      - name
                  playerCount:
                    type: number
                  total:
                    type: object
                    properties:
                      lengthS:
                        type: number
                        description: How much of the time that counts has passed
                      knownS:
                        type: number
                      downS:
                        type: number
                    required:
                      - lengthS
                      - knownS
                      - downS
                  before:
                    type: object
                    properties:
                      lengthS:
                        type: number
                        description: How much of the time that counts has passed
                      knownS:
                        type: number
                      downS:
                        type: number
                    required:
                      - lengthS
                      - knownS
                      - downS
                  days:
                    type: array
                    items:
                      type: object
                      properties:
                        lengthS:
                          type: number
                          description: How much of the time that counts has passed
                        knownS:
                          type: number
                        downS:
                          type: number
                        day:
                          type: string
                      required:
                        - lengthS
                        - knownS
                        - downS
                        - day
                  worst:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        outages:
                          type: number
                        longestS:
                          type: number
                        isRetired:
                          type: boolean
                          description: It is pending or shut down
                        total:
                          type: object
                          properties:
                            lengthS:
                              type: number
                              description: How much of the time that counts has passed
                            knownS:
                              type: number
                            downS:
                              type: number
                          required:
                            - lengthS
                            - knownS
                            - downS
                      required:
                        - player
                        - outages
                        - longestS
                        - total
                  steps:
                    type: object
                    properties:
                      planned:
                        type: number
                      confirmed:
                        type: number
                      accepted:
                        type: number
                        description: Taken by the service, where no report could show it
                      unconfirmed:
                        type: number
                        description: Taken three times, while the player’s reports proved nothing
                      missed:
                        type: number
                    required:
                      - planned
                      - confirmed
                      - accepted
                      - unconfirmed
                      - missed
                  offPlan:
                    type: object
                    properties:
                      playerCount:
                        type: number
                        description: How many were off plan in this week
                      worst:
                        type: array
                        items:
                          type: object
                          properties:
                            player:
                              type: string
                            times:
                              type: number
                          required:
                            - player
                            - times
                        description: The ten that were most often
                    required:
                      - playerCount
                      - worst
                required:
                  - week
                  - hours
                  - playerCount
                  - total
                  - before
                  - days
                  - worst
                  - steps
                  - offPlan
        default:
          $ref: "#/components/responses/Problem"
  /resume:
    post:
      operationId: resume
      summary: Back to schedule, which ends a change by hand
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  minItems: 1
                  maxItems: 5000
              required:
                - players
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /rooms:
    get:
      operationId: listRooms
      summary: The pass’s rooms, and what they play. Each is read at most once in 10 seconds
      description: Needs a pass as its token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  pass:
                    type: object
                    properties:
                      name:
                        type: string
                      may:
                        type: array
                        items:
                          enum:
                            - volume
                            - mute
                            - skip
                            - mix
                            - read
                          type: string
                      mixes:
                        type: array
                        items:
                          type: string
                      expiresAt:
                        anyOf:
                          - type: string
                            description: ISO 8601
                          - type: "null"
                    required:
                      - name
                      - may
                      - mixes
                      - expiresAt
                  rooms:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        name:
                          type: string
                        store:
                          type: string
                        model:
                          type: string
                          description: Its hardware, which decides the steps of its volume
                        state:
                          enum:
                            - online
                            - offline
                            - pending
                            - shut-down
                          type: string
                        volume:
                          anyOf:
                            - type: number
                            - type: "null"
                        muted:
                          type: boolean
                        mix:
                          type: string
                          description: The name of what it plays, such as `Daily Playlists`
                        track:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  anyOf:
                                    - type: string
                                    - type: "null"
                                title:
                                  type: string
                                artist:
                                  type: string
                                album:
                                  type: string
                                cover:
                                  anyOf:
                                    - type: string
                                    - type: "null"
                                durationS:
                                  anyOf:
                                    - type: number
                                    - type: "null"
                                startedAt:
                                  anyOf:
                                    - type: string
                                      description: ISO 8601
                                    - type: "null"
                              required:
                                - id
                                - title
                                - artist
                                - album
                                - cover
                                - durationS
                                - startedAt
                            - type: "null"
                        may:
                          type: array
                          items:
                            enum:
                              - volume
                              - mute
                              - skip
                              - mix
                              - read
                            type: string
                          description: What the pass can do here, by its maker’s options and the kind of player
                        range:
                          anyOf:
                            - type: object
                              properties:
                                min:
                                  type: number
                                max:
                                  type: number
                              required:
                                - min
                                - max
                            - type: "null"
                          description: The volumes that both the pass and the plans allow
                        mutedUntil:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: The end of a pass’s mute, which a pass can end early
                        mixUntil:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: The end of a pass’s mix, likewise
                        skipsLeft:
                          type: number
                        readAt:
                          type: string
                          description: When the music service was asked
                      required:
                        - player
                        - name
                        - store
                        - model
                        - state
                        - volume
                        - muted
                        - mix
                        - track
                        - may
                        - range
                        - mutedUntil
                        - mixUntil
                        - skipsLeft
                        - readAt
                  problem:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: Why the rooms could not be read again
                  now:
                    type: string
                    description: On the clock of all these times
                required:
                  - pass
                  - rooms
                  - problem
                  - now
        default:
          $ref: "#/components/responses/Problem"
  /rooms/{id}/mix:
    delete:
      operationId: endMixInRoom
      summary: Ends a pass’s mix on the player `id`
      description: Needs a pass as its token. A pass needs `mix`.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: playMixInRoom
      summary: Plays one of the pass’s mixes on the player `id`, for some minutes
      description: Needs a pass as its token. A pass needs `mix`.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                mix:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                minutes:
                  type: integer
                  minimum: 1
                  maximum: 240
                  default: 60
              required:
                - mix
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /rooms/{id}/mute:
    put:
      operationId: muteRoom
      summary: Mutes the player `id` for some minutes, or ends a pass’s mute
      description: Needs a pass as its token. A pass needs `mute`.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                muted:
                  type: boolean
                minutes:
                  type: integer
                  minimum: 1
                  maximum: 60
                  default: 15
              required:
                - muted
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /rooms/{id}/skip:
    post:
      operationId: skipInRoom
      summary: Skips the track of the player `id`, up to 10 times an hour for all passes together
      description: Needs a pass as its token. A pass needs `skip`.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                trackId:
                  type: string
                  minLength: 1
                  description: With it, no other track is skipped, and this one only once
              required: []
              additionalProperties: false
              default: {}
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /rooms/{id}/volume:
    put:
      operationId: setRoomVolume
      summary: Sets the volume of the player `id`, as a change by hand. Outside the range it is a 403
      description: Needs a pass as its token. A pass needs `volume`.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                volume:
                  type: integer
                  minimum: 1
                  maximum: 100
              required:
                - volume
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /saved:
    delete:
      operationId: deleteSaved
      summary: Deletes one
      description: Needs a link, and a token that has proved the password.
      parameters:
        - name: key
          in: query
          required: true
          schema:
            type: string
            description: JSON, of its kind, its location or an empty text, and its name in lower case
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
    get:
      operationId: listSaved
      summary: The caller’s groups and scenes
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  items:
                    type: array
                    items:
                      description: A group or a scene, as in the portal’s export
                required:
                  - items
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: putSaved
      summary: Adds or replaces these, up to 1,000 in all. Each can have 5,000 players, and names of 255 characters
      description: Needs a link, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                items:
                  type: array
                  items:
                    description: A group or a scene, as in the portal’s export
              required:
                - items
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /schedules:
    get:
      operationId: listSchedules
      summary: Those that have covered any of the caller’s players since it entered their list, oldest first
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  schedules:
                    type: array
                    items:
                      type: object
                      properties:
                        kind:
                          const: schedule
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        players:
                          type: array
                          items:
                            type: string
                            description: A type and a foreign id, as in 1-101
                          maxItems: 5000
                          description: Left out or empty beside `group` or `everyone`
                          default: []
                        group:
                          type: string
                          minLength: 1
                          description: The id of a shared group
                        everyone:
                          const: true
                          description: All of its author’s stores, and any that join
                        except:
                          type: array
                          items:
                            type: string
                            minLength: 1
                            description: One line, of up to 255 characters
                          maxItems: 5000
                          description: The ids of locations that a plan for a group or everyone leaves out
                        isPaused:
                          type: boolean
                        blocks:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                minLength: 1
                                description: One line, of up to 255 characters
                              days:
                                type: array
                                items:
                                  enum:
                                    - 1
                                    - 2
                                    - 3
                                    - 4
                                    - 5
                                    - 6
                                    - 7
                                  type: number
                                minItems: 1
                                description: From 1 for Monday
                              start:
                                type: string
                                description: As in 09:30, open, close, open-30 or close+15
                              end:
                                type: string
                                description: Between two fixed times, on the next day unless it is after the start
                              mix:
                                type: string
                                minLength: 1
                                description: By name, or `Daily Playlists`
                              volume:
                                type: integer
                                minimum: 1
                                maximum: 100
                              muted:
                                type: boolean
                              volumeRange:
                                type: object
                                properties:
                                  min:
                                    type: integer
                                    minimum: 0
                                    maximum: 100
                                  max:
                                    type: integer
                                    minimum: 1
                                    maximum: 100
                                required:
                                  - min
                                  - max
                                additionalProperties: false
                                description: A volume outside it is brought back, even one that was set by hand
                              rooms:
                                type: object
                                propertyNames:
                                  type: string
                                  minLength: 1
                                  description: One line, of up to 255 characters
                                additionalProperties:
                                  type: object
                                  properties:
                                    mix:
                                      type: string
                                      minLength: 1
                                      description: By name, or `Daily Playlists`
                                    volume:
                                      type: integer
                                      minimum: 1
                                      maximum: 100
                                    muted:
                                      type: boolean
                                    volumeRange:
                                      type: object
                                      properties:
                                        min:
                                          type: integer
                                          minimum: 0
                                          maximum: 100
                                        max:
                                          type: integer
                                          minimum: 1
                                          maximum: 100
                                      required:
                                        - min
                                        - max
                                      additionalProperties: false
                                      description: A volume outside it is brought back, even one that was set by hand
                                  required: []
                                  additionalProperties: false
                                description: "By a room’s name, in any letter case: what it gets in place of the rest"
                            required:
                              - days
                              - start
                              - end
                            additionalProperties: false
                            description: It sets at least one of mix, volume, muted, volumeRange and rooms
                          maxItems: 100
                          default: []
                        whenClosed:
                          type: object
                          properties:
                            mix:
                              type: string
                              minLength: 1
                              description: By name, or `Daily Playlists`
                            volume:
                              type: integer
                              minimum: 1
                              maximum: 100
                            muted:
                              type: boolean
                            volumeRange:
                              type: object
                              properties:
                                min:
                                  type: integer
                                  minimum: 0
                                  maximum: 100
                                max:
                                  type: integer
                                  minimum: 1
                                  maximum: 100
                              required:
                                - min
                                - max
                              additionalProperties: false
                              description: A volume outside it is brought back, even one that was set by hand
                            rooms:
                              type: object
                              propertyNames:
                                type: string
                                minLength: 1
                                description: One line, of up to 255 characters
                              additionalProperties:
                                type: object
                                properties:
                                  mix:
                                    type: string
                                    minLength: 1
                                    description: By name, or `Daily Playlists`
                                  volume:
                                    type: integer
                                    minimum: 1
                                    maximum: 100
                                  muted:
                                    type: boolean
                                  volumeRange:
                                    type: object
                                    properties:
                                      min:
                                        type: integer
                                        minimum: 0
                                        maximum: 100
                                      max:
                                        type: integer
                                        minimum: 1
                                        maximum: 100
                                    required:
                                      - min
                                      - max
                                    additionalProperties: false
                                    description: A volume outside it is brought back, even one that was set by hand
                                required: []
                                additionalProperties: false
                              description: "By a room’s name, in any letter case: what it gets in place of the rest"
                          required: []
                          additionalProperties: false
                          description: It sets at least one of mix, volume, muted, volumeRange and rooms
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                        rooms:
                          type: object
                          propertyNames:
                            type: string
                            minLength: 1
                            description: One line, of up to 255 characters
                          additionalProperties:
                            type: object
                            properties:
                              mix:
                                type: string
                                minLength: 1
                                description: By name, or `Daily Playlists`
                              volume:
                                type: integer
                                minimum: 1
                                maximum: 100
                              muted:
                                type: boolean
                              volumeRange:
                                type: object
                                properties:
                                  min:
                                    type: integer
                                    minimum: 0
                                    maximum: 100
                                  max:
                                    type: integer
                                    minimum: 1
                                    maximum: 100
                                required:
                                  - min
                                  - max
                                additionalProperties: false
                                description: A volume outside it is brought back, even one that was set by hand
                            required: []
                            additionalProperties: false
                          description: "By a room’s name, in any letter case: what it gets in place of the rest"
                        id:
                          type: string
                        revision:
                          type: integer
                        hasOthers:
                          type: boolean
                          description: It has players that are not the caller’s, who cannot change it
                        isRunning:
                          type: boolean
                          description: Its author’s link is on
                        covered:
                          type: array
                          items:
                            type: string
                          description: With `group` or `everyone`, the caller’s players in it at present
                        runBy:
                          type: object
                          properties:
                            name:
                              anyOf:
                                - type: string
                                - type: "null"
                              description: Its author’s, where that is known
                            isCaller:
                              type: boolean
                          required:
                            - name
                            - isCaller
                        missing:
                          type: array
                          items:
                            type: string
                          description: For its author, the players that their list lacks. It keeps them for 30 days
                      required:
                        - kind
                        - name
                        - id
                        - revision
                        - hasOthers
                        - isRunning
                        - runBy
                        - missing
                required:
                  - schedules
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: addSchedule
      summary: A new one, up to 200 for a user. A clash gets 422
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  maxItems: 5000
                  description: Left out or empty beside `group` or `everyone`
                  default: []
                group:
                  type: string
                  minLength: 1
                  description: The id of a shared group
                everyone:
                  const: true
                  description: All of its author’s stores, and any that join
                except:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  maxItems: 5000
                  description: The ids of locations that a plan for a group or everyone leaves out
                isPaused:
                  type: boolean
                blocks:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        minLength: 1
                        description: One line, of up to 255 characters
                      days:
                        type: array
                        items:
                          enum:
                            - 1
                            - 2
                            - 3
                            - 4
                            - 5
                            - 6
                            - 7
                          type: number
                        minItems: 1
                        description: From 1 for Monday
                      start:
                        type: string
                        description: As in 09:30, open, close, open-30 or close+15
                      end:
                        type: string
                        description: Between two fixed times, on the next day unless it is after the start
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                      rooms:
                        type: object
                        propertyNames:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        additionalProperties:
                          type: object
                          properties:
                            mix:
                              type: string
                              minLength: 1
                              description: By name, or `Daily Playlists`
                            volume:
                              type: integer
                              minimum: 1
                              maximum: 100
                            muted:
                              type: boolean
                            volumeRange:
                              type: object
                              properties:
                                min:
                                  type: integer
                                  minimum: 0
                                  maximum: 100
                                max:
                                  type: integer
                                  minimum: 1
                                  maximum: 100
                              required:
                                - min
                                - max
                              additionalProperties: false
                              description: A volume outside it is brought back, even one that was set by hand
                          required: []
                          additionalProperties: false
                        description: "By a room’s name, in any letter case: what it gets in place of the rest"
                    required:
                      - days
                      - start
                      - end
                    additionalProperties: false
                    description: It sets at least one of mix, volume, muted, volumeRange and rooms
                  maxItems: 100
                  default: []
                whenClosed:
                  type: object
                  properties:
                    mix:
                      type: string
                      minLength: 1
                      description: By name, or `Daily Playlists`
                    volume:
                      type: integer
                      minimum: 1
                      maximum: 100
                    muted:
                      type: boolean
                    volumeRange:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 100
                        max:
                          type: integer
                          minimum: 1
                          maximum: 100
                      required:
                        - min
                        - max
                      additionalProperties: false
                      description: A volume outside it is brought back, even one that was set by hand
                    rooms:
                      type: object
                      propertyNames:
                        type: string
                        minLength: 1
                        description: One line, of up to 255 characters
                      additionalProperties:
                        type: object
                        properties:
                          mix:
                            type: string
                            minLength: 1
                            description: By name, or `Daily Playlists`
                          volume:
                            type: integer
                            minimum: 1
                            maximum: 100
                          muted:
                            type: boolean
                          volumeRange:
                            type: object
                            properties:
                              min:
                                type: integer
                                minimum: 0
                                maximum: 100
                              max:
                                type: integer
                                minimum: 1
                                maximum: 100
                            required:
                              - min
                              - max
                            additionalProperties: false
                            description: A volume outside it is brought back, even one that was set by hand
                        required: []
                        additionalProperties: false
                      description: "By a room’s name, in any letter case: what it gets in place of the rest"
                  required: []
                  additionalProperties: false
                  description: It sets at least one of mix, volume, muted, volumeRange and rooms
                volumeRange:
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 100
                    max:
                      type: integer
                      minimum: 1
                      maximum: 100
                  required:
                    - min
                    - max
                  additionalProperties: false
                  description: A volume outside it is brought back, even one that was set by hand
                rooms:
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  additionalProperties:
                    type: object
                    properties:
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                    required: []
                    additionalProperties: false
                  description: "By a room’s name, in any letter case: what it gets in place of the rest"
                revision:
                  type: integer
                  description: As it was read. Required to replace a plan
                move:
                  type: boolean
                  description: Takes the stores in a clash out of the other plan, in place of a 422
                id:
                  description: Ignored
                kind:
                  description: Ignored
                hasOthers:
                  description: Ignored
                isRunning:
                  description: Ignored
                covered:
                  description: Ignored
                runBy:
                  description: Ignored
                warnings:
                  description: Ignored
                missing:
                  type: array
                  items:
                    type: string
                  description: As it was read. Any that has returned since stays in the plan
              required:
                - name
              additionalProperties: false
      responses:
        "201":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  kind:
                    const: schedule
                  name:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  players:
                    type: array
                    items:
                      type: string
                      description: A type and a foreign id, as in 1-101
                    maxItems: 5000
                    description: Left out or empty beside `group` or `everyone`
                    default: []
                  group:
                    type: string
                    minLength: 1
                    description: The id of a shared group
                  everyone:
                    const: true
                    description: All of its author’s stores, and any that join
                  except:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    maxItems: 5000
                    description: The ids of locations that a plan for a group or everyone leaves out
                  isPaused:
                    type: boolean
                  blocks:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        days:
                          type: array
                          items:
                            enum:
                              - 1
                              - 2
                              - 3
                              - 4
                              - 5
                              - 6
                              - 7
                            type: number
                          minItems: 1
                          description: From 1 for Monday
                        start:
                          type: string
                          description: As in 09:30, open, close, open-30 or close+15
                        end:
                          type: string
                          description: Between two fixed times, on the next day unless it is after the start
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                        rooms:
                          type: object
                          propertyNames:
                            type: string
                            minLength: 1
                            description: One line, of up to 255 characters
                          additionalProperties:
                            type: object
                            properties:
                              mix:
                                type: string
                                minLength: 1
                                description: By name, or `Daily Playlists`
                              volume:
                                type: integer
                                minimum: 1
                                maximum: 100
                              muted:
                                type: boolean
                              volumeRange:
                                type: object
                                properties:
                                  min:
                                    type: integer
                                    minimum: 0
                                    maximum: 100
                                  max:
                                    type: integer
                                    minimum: 1
                                    maximum: 100
                                required:
                                  - min
                                  - max
                                additionalProperties: false
                                description: A volume outside it is brought back, even one that was set by hand
                            required: []
                            additionalProperties: false
                          description: "By a room’s name, in any letter case: what it gets in place of the rest"
                      required:
                        - days
                        - start
                        - end
                      additionalProperties: false
                      description: It sets at least one of mix, volume, muted, volumeRange and rooms
                    maxItems: 100
                    default: []
                  whenClosed:
                    type: object
                    properties:
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                      rooms:
                        type: object
                        propertyNames:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        additionalProperties:
                          type: object
                          properties:
                            mix:
                              type: string
                              minLength: 1
                              description: By name, or `Daily Playlists`
                            volume:
                              type: integer
                              minimum: 1
                              maximum: 100
                            muted:
                              type: boolean
                            volumeRange:
                              type: object
                              properties:
                                min:
                                  type: integer
                                  minimum: 0
                                  maximum: 100
                                max:
                                  type: integer
                                  minimum: 1
                                  maximum: 100
                              required:
                                - min
                                - max
                              additionalProperties: false
                              description: A volume outside it is brought back, even one that was set by hand
                          required: []
                          additionalProperties: false
                        description: "By a room’s name, in any letter case: what it gets in place of the rest"
                    required: []
                    additionalProperties: false
                    description: It sets at least one of mix, volume, muted, volumeRange and rooms
                  volumeRange:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 100
                      max:
                        type: integer
                        minimum: 1
                        maximum: 100
                    required:
                      - min
                      - max
                    additionalProperties: false
                    description: A volume outside it is brought back, even one that was set by hand
                  rooms:
                    type: object
                    propertyNames:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    additionalProperties:
                      type: object
                      properties:
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                      required: []
                      additionalProperties: false
                    description: "By a room’s name, in any letter case: what it gets in place of the rest"
                  id:
                    type: string
                  revision:
                    type: integer
                  hasOthers:
                    type: boolean
                    description: It has players that are not the caller’s, who cannot change it
                  isRunning:
                    type: boolean
                    description: Its author’s link is on
                  covered:
                    type: array
                    items:
                      type: string
                    description: With `group` or `everyone`, the caller’s players in it at present
                  runBy:
                    type: object
                    properties:
                      name:
                        anyOf:
                          - type: string
                          - type: "null"
                        description: Its author’s, where that is known
                      isCaller:
                        type: boolean
                    required:
                      - name
                      - isCaller
                  missing:
                    type: array
                    items:
                      type: string
                    description: For its author, the players that their list lacks. It keeps them for 30 days
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - kind
                  - name
                  - id
                  - revision
                  - hasOthers
                  - isRunning
                  - runBy
                  - missing
        default:
          $ref: "#/components/responses/Problem"
  /schedules/{id}:
    delete:
      operationId: deleteSchedule
      summary: Deletes it, and puts back what it is doing
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: revision
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: replaceSchedule
      summary: Replaces it. The caller becomes its author, unless it stays a plan for the same group or everyone
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  minLength: 1
                  description: One line, of up to 255 characters
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  maxItems: 5000
                  description: Left out or empty beside `group` or `everyone`
                  default: []
                group:
                  type: string
                  minLength: 1
                  description: The id of a shared group
                everyone:
                  const: true
                  description: All of its author’s stores, and any that join
                except:
                  type: array
                  items:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  maxItems: 5000
                  description: The ids of locations that a plan for a group or everyone leaves out
                isPaused:
                  type: boolean
                blocks:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                        minLength: 1
                        description: One line, of up to 255 characters
                      days:
                        type: array
                        items:
                          enum:
                            - 1
                            - 2
                            - 3
                            - 4
                            - 5
                            - 6
                            - 7
                          type: number
                        minItems: 1
                        description: From 1 for Monday
                      start:
                        type: string
                        description: As in 09:30, open, close, open-30 or close+15
                      end:
                        type: string
                        description: Between two fixed times, on the next day unless it is after the start
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                      rooms:
                        type: object
                        propertyNames:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        additionalProperties:
                          type: object
                          properties:
                            mix:
                              type: string
                              minLength: 1
                              description: By name, or `Daily Playlists`
                            volume:
                              type: integer
                              minimum: 1
                              maximum: 100
                            muted:
                              type: boolean
                            volumeRange:
                              type: object
                              properties:
                                min:
                                  type: integer
                                  minimum: 0
                                  maximum: 100
                                max:
                                  type: integer
                                  minimum: 1
                                  maximum: 100
                              required:
                                - min
                                - max
                              additionalProperties: false
                              description: A volume outside it is brought back, even one that was set by hand
                          required: []
                          additionalProperties: false
                        description: "By a room’s name, in any letter case: what it gets in place of the rest"
                    required:
                      - days
                      - start
                      - end
                    additionalProperties: false
                    description: It sets at least one of mix, volume, muted, volumeRange and rooms
                  maxItems: 100
                  default: []
                whenClosed:
                  type: object
                  properties:
                    mix:
                      type: string
                      minLength: 1
                      description: By name, or `Daily Playlists`
                    volume:
                      type: integer
                      minimum: 1
                      maximum: 100
                    muted:
                      type: boolean
                    volumeRange:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 100
                        max:
                          type: integer
                          minimum: 1
                          maximum: 100
                      required:
                        - min
                        - max
                      additionalProperties: false
                      description: A volume outside it is brought back, even one that was set by hand
                    rooms:
                      type: object
                      propertyNames:
                        type: string
                        minLength: 1
                        description: One line, of up to 255 characters
                      additionalProperties:
                        type: object
                        properties:
                          mix:
                            type: string
                            minLength: 1
                            description: By name, or `Daily Playlists`
                          volume:
                            type: integer
                            minimum: 1
                            maximum: 100
                          muted:
                            type: boolean
                          volumeRange:
                            type: object
                            properties:
                              min:
                                type: integer
                                minimum: 0
                                maximum: 100
                              max:
                                type: integer
                                minimum: 1
                                maximum: 100
                            required:
                              - min
                              - max
                            additionalProperties: false
                            description: A volume outside it is brought back, even one that was set by hand
                        required: []
                        additionalProperties: false
                      description: "By a room’s name, in any letter case: what it gets in place of the rest"
                  required: []
                  additionalProperties: false
                  description: It sets at least one of mix, volume, muted, volumeRange and rooms
                volumeRange:
                  type: object
                  properties:
                    min:
                      type: integer
                      minimum: 0
                      maximum: 100
                    max:
                      type: integer
                      minimum: 1
                      maximum: 100
                  required:
                    - min
                    - max
                  additionalProperties: false
                  description: A volume outside it is brought back, even one that was set by hand
                rooms:
                  type: object
                  propertyNames:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  additionalProperties:
                    type: object
                    properties:
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                    required: []
                    additionalProperties: false
                  description: "By a room’s name, in any letter case: what it gets in place of the rest"
                revision:
                  type: integer
                  description: As it was read. Required to replace a plan
                move:
                  type: boolean
                  description: Takes the stores in a clash out of the other plan, in place of a 422
                id:
                  description: Ignored
                kind:
                  description: Ignored
                hasOthers:
                  description: Ignored
                isRunning:
                  description: Ignored
                covered:
                  description: Ignored
                runBy:
                  description: Ignored
                warnings:
                  description: Ignored
                missing:
                  type: array
                  items:
                    type: string
                  description: As it was read. Any that has returned since stays in the plan
              required:
                - name
              additionalProperties: false
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  kind:
                    const: schedule
                  name:
                    type: string
                    minLength: 1
                    description: One line, of up to 255 characters
                  players:
                    type: array
                    items:
                      type: string
                      description: A type and a foreign id, as in 1-101
                    maxItems: 5000
                    description: Left out or empty beside `group` or `everyone`
                    default: []
                  group:
                    type: string
                    minLength: 1
                    description: The id of a shared group
                  everyone:
                    const: true
                    description: All of its author’s stores, and any that join
                  except:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    maxItems: 5000
                    description: The ids of locations that a plan for a group or everyone leaves out
                  isPaused:
                    type: boolean
                  blocks:
                    type: array
                    items:
                      type: object
                      properties:
                        name:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        days:
                          type: array
                          items:
                            enum:
                              - 1
                              - 2
                              - 3
                              - 4
                              - 5
                              - 6
                              - 7
                            type: number
                          minItems: 1
                          description: From 1 for Monday
                        start:
                          type: string
                          description: As in 09:30, open, close, open-30 or close+15
                        end:
                          type: string
                          description: Between two fixed times, on the next day unless it is after the start
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                        rooms:
                          type: object
                          propertyNames:
                            type: string
                            minLength: 1
                            description: One line, of up to 255 characters
                          additionalProperties:
                            type: object
                            properties:
                              mix:
                                type: string
                                minLength: 1
                                description: By name, or `Daily Playlists`
                              volume:
                                type: integer
                                minimum: 1
                                maximum: 100
                              muted:
                                type: boolean
                              volumeRange:
                                type: object
                                properties:
                                  min:
                                    type: integer
                                    minimum: 0
                                    maximum: 100
                                  max:
                                    type: integer
                                    minimum: 1
                                    maximum: 100
                                required:
                                  - min
                                  - max
                                additionalProperties: false
                                description: A volume outside it is brought back, even one that was set by hand
                            required: []
                            additionalProperties: false
                          description: "By a room’s name, in any letter case: what it gets in place of the rest"
                      required:
                        - days
                        - start
                        - end
                      additionalProperties: false
                      description: It sets at least one of mix, volume, muted, volumeRange and rooms
                    maxItems: 100
                    default: []
                  whenClosed:
                    type: object
                    properties:
                      mix:
                        type: string
                        minLength: 1
                        description: By name, or `Daily Playlists`
                      volume:
                        type: integer
                        minimum: 1
                        maximum: 100
                      muted:
                        type: boolean
                      volumeRange:
                        type: object
                        properties:
                          min:
                            type: integer
                            minimum: 0
                            maximum: 100
                          max:
                            type: integer
                            minimum: 1
                            maximum: 100
                        required:
                          - min
                          - max
                        additionalProperties: false
                        description: A volume outside it is brought back, even one that was set by hand
                      rooms:
                        type: object
                        propertyNames:
                          type: string
                          minLength: 1
                          description: One line, of up to 255 characters
                        additionalProperties:
                          type: object
                          properties:
                            mix:
                              type: string
                              minLength: 1
                              description: By name, or `Daily Playlists`
                            volume:
                              type: integer
                              minimum: 1
                              maximum: 100
                            muted:
                              type: boolean
                            volumeRange:
                              type: object
                              properties:
                                min:
                                  type: integer
                                  minimum: 0
                                  maximum: 100
                                max:
                                  type: integer
                                  minimum: 1
                                  maximum: 100
                              required:
                                - min
                                - max
                              additionalProperties: false
                              description: A volume outside it is brought back, even one that was set by hand
                          required: []
                          additionalProperties: false
                        description: "By a room’s name, in any letter case: what it gets in place of the rest"
                    required: []
                    additionalProperties: false
                    description: It sets at least one of mix, volume, muted, volumeRange and rooms
                  volumeRange:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 100
                      max:
                        type: integer
                        minimum: 1
                        maximum: 100
                    required:
                      - min
                      - max
                    additionalProperties: false
                    description: A volume outside it is brought back, even one that was set by hand
                  rooms:
                    type: object
                    propertyNames:
                      type: string
                      minLength: 1
                      description: One line, of up to 255 characters
                    additionalProperties:
                      type: object
                      properties:
                        mix:
                          type: string
                          minLength: 1
                          description: By name, or `Daily Playlists`
                        volume:
                          type: integer
                          minimum: 1
                          maximum: 100
                        muted:
                          type: boolean
                        volumeRange:
                          type: object
                          properties:
                            min:
                              type: integer
                              minimum: 0
                              maximum: 100
                            max:
                              type: integer
                              minimum: 1
                              maximum: 100
                          required:
                            - min
                            - max
                          additionalProperties: false
                          description: A volume outside it is brought back, even one that was set by hand
                      required: []
                      additionalProperties: false
                    description: "By a room’s name, in any letter case: what it gets in place of the rest"
                  id:
                    type: string
                  revision:
                    type: integer
                  hasOthers:
                    type: boolean
                    description: It has players that are not the caller’s, who cannot change it
                  isRunning:
                    type: boolean
                    description: Its author’s link is on
                  covered:
                    type: array
                    items:
                      type: string
                    description: With `group` or `everyone`, the caller’s players in it at present
                  runBy:
                    type: object
                    properties:
                      name:
                        anyOf:
                          - type: string
                          - type: "null"
                        description: Its author’s, where that is known
                      isCaller:
                        type: boolean
                    required:
                      - name
                      - isCaller
                  missing:
                    type: array
                    items:
                      type: string
                    description: For its author, the players that their list lacks. It keeps them for 30 days
                  warnings:
                    type: array
                    items:
                      type: string
                    description: It was saved, and this may not be as meant, such as a block that a short day has no room for
                required:
                  - kind
                  - name
                  - id
                  - revision
                  - hasOthers
                  - isRunning
                  - runBy
                  - missing
        default:
          $ref: "#/components/responses/Problem"
  /status:
    get:
      operationId: readStatuses
      summary: What the plans hold now, why, until when, and what comes next
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: players
          in: query
          required: false
          schema:
            type: string
            description: With commas between them. Without it, all of the caller’s
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  players:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        timeZone:
                          type: string
                        settings:
                          type: array
                          items:
                            type: object
                            properties:
                              kind:
                                enum:
                                  - mix
                                  - volume
                                  - mute
                                type: string
                              name:
                                type: string
                              value:
                                anyOf:
                                  - type: string
                                  - type: number
                                  - type: boolean
                                description: The name of a mix, a volume, or a mute
                              plan:
                                type: object
                                properties:
                                  id:
                                    anyOf:
                                      - type: string
                                      - type: "null"
                                    description: Null, as are its names, if the caller may not see it
                                  name:
                                    anyOf:
                                      - type: string
                                      - type: "null"
                                  kind:
                                    enum:
                                      - schedule
                                      - event
                                      - pass
                                    type: string
                                    description: A pass’s mute or mix has no id
                                  rank:
                                    enum:
                                      - players
                                      - group
                                      - everyone
                                    type: string
                                    description: Whom it covers
                                  group:
                                    anyOf:
                                      - type: string
                                      - type: "null"
                                    description: Its group’s name
                                required:
                                  - id
                                  - name
                                  - kind
                                  - rank
                                  - group
                              beats:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    id:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Null, as are its names, if the caller may not see it
                                    name:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                    kind:
                                      enum:
                                        - schedule
                                        - event
                                        - pass
                                      type: string
                                      description: A pass’s mute or mix has no id
                                    rank:
                                      enum:
                                        - players
                                        - group
                                        - everyone
                                      type: string
                                      description: Whom it covers
                                    group:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Its group’s name
                                  required:
                                    - id
                                    - name
                                    - kind
                                    - rank
                                    - group
                                description: The other plans that would set it now
                              until:
                                type: string
                                description: ISO 8601
                              isOpenEnded:
                                type: boolean
                                description: It has no end within 8 days, so `until` and `then` say nothing
                              then:
                                anyOf:
                                  - anyOf:
                                      - type: string
                                      - type: number
                                      - type: boolean
                                    description: The name of a mix, a volume, or a mute
                                  - type: "null"
                                description: The next value, or null where it is put back
                              isByHand:
                                type: boolean
                              isWaiting:
                                type: boolean
                                description: The player has not shown it yet
                              confirmed:
                                anyOf:
                                  - anyOf:
                                      - type: string
                                      - type: number
                                      - type: boolean
                                    description: The name of a mix, a volume, or a mute
                                  - type: "null"
                                description: What the player last confirmed, while no step is under way
                              confirmedAtS:
                                type: number
                                description: When that was read, in epoch seconds on the API’s clock
                            required:
                              - kind
                              - name
                              - value
                              - plan
                              - beats
                              - until
                              - isOpenEnded
                              - then
                              - isByHand
                              - isWaiting
                              - confirmed
                              - confirmedAtS
                        next:
                          anyOf:
                            - type: object
                              properties:
                                name:
                                  type: string
                                at:
                                  type: string
                                  description: ISO 8601
                              required:
                                - name
                                - at
                            - type: "null"
                        schedule:
                          anyOf:
                            - type: object
                              properties:
                                plan:
                                  type: object
                                  properties:
                                    id:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Null, as are its names, if the caller may not see it
                                    name:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                    kind:
                                      enum:
                                        - schedule
                                        - event
                                        - pass
                                      type: string
                                      description: A pass’s mute or mix has no id
                                    rank:
                                      enum:
                                        - players
                                        - group
                                        - everyone
                                      type: string
                                      description: Whom it covers
                                    group:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Its group’s name
                                  required:
                                    - id
                                    - name
                                    - kind
                                    - rank
                                    - group
                                beats:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      id:
                                        anyOf:
                                          - type: string
                                          - type: "null"
                                        description: Null, as are its names, if the caller may not see it
                                      name:
                                        anyOf:
                                          - type: string
                                          - type: "null"
                                      kind:
                                        enum:
                                          - schedule
                                          - event
                                          - pass
                                        type: string
                                        description: A pass’s mute or mix has no id
                                      rank:
                                        enum:
                                          - players
                                          - group
                                          - everyone
                                        type: string
                                        description: Whom it covers
                                      group:
                                        anyOf:
                                          - type: string
                                          - type: "null"
                                        description: Its group’s name
                                    required:
                                      - id
                                      - name
                                      - kind
                                      - rank
                                      - group
                              required:
                                - plan
                                - beats
                            - type: "null"
                          description: The one that runs here, even between its blocks, and the others that cover the player
                        store:
                          anyOf:
                            - enum:
                                - open
                                - closed
                                - no-hours
                              type: string
                            - type: "null"
                          description: Null unless that schedule goes by the store’s hours
                        range:
                          anyOf:
                            - type: object
                              properties:
                                min:
                                  type: number
                                max:
                                  type: number
                                minBy:
                                  type: object
                                  properties:
                                    id:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Null, as are its names, if the caller may not see it
                                    name:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                    kind:
                                      enum:
                                        - schedule
                                        - event
                                        - pass
                                      type: string
                                      description: A pass’s mute or mix has no id
                                    rank:
                                      enum:
                                        - players
                                        - group
                                        - everyone
                                      type: string
                                      description: Whom it covers
                                    group:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Its group’s name
                                  required:
                                    - id
                                    - name
                                    - kind
                                    - rank
                                    - group
                                maxBy:
                                  type: object
                                  properties:
                                    id:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Null, as are its names, if the caller may not see it
                                    name:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                    kind:
                                      enum:
                                        - schedule
                                        - event
                                        - pass
                                      type: string
                                      description: A pass’s mute or mix has no id
                                    rank:
                                      enum:
                                        - players
                                        - group
                                        - everyone
                                      type: string
                                      description: Whom it covers
                                    group:
                                      anyOf:
                                        - type: string
                                        - type: "null"
                                      description: Its group’s name
                                  required:
                                    - id
                                    - name
                                    - kind
                                    - rank
                                    - group
                              required:
                                - min
                                - max
                                - minBy
                                - maxBy
                            - type: "null"
                          description: The volumes allowed now, and the plan behind each end
                      required:
                        - player
                        - timeZone
                        - settings
                        - next
                        - schedule
                        - store
                        - range
                required:
                  - players
        default:
          $ref: "#/components/responses/Problem"
  /steps:
    get:
      operationId: listSteps
      summary: The log, newest first, 100 to a page
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: player
          in: query
          required: false
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: page
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "1"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  steps:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        kind:
                          enum:
                            - mix
                            - volume
                            - mute
                          type: string
                        name:
                          type: string
                        value:
                          anyOf:
                            - type: string
                            - type: number
                            - type: boolean
                          description: The name of a mix, a volume, or a mute
                        isPutBack:
                          type: boolean
                        status:
                          enum:
                            - due
                            - sending
                            - sent
                            - unknown
                            - confirmed
                            - accepted
                            - missed
                            - needless
                            - unconfirmed
                          type: string
                        reason:
                          anyOf:
                            - type: string
                            - type: "null"
                        dueAt:
                          type: string
                          description: ISO 8601
                        sentAt:
                          anyOf:
                            - type: string
                              description: ISO 8601
                            - type: "null"
                          description: Its last try
                        tries:
                          type: number
                        wasOffPlan:
                          type: boolean
                        isByPass:
                          type: boolean
                          description: A pass’s mute or mix, and `name` is the pass’s
                        isIntoRange:
                          type: boolean
                          description: It brings a volume back into its range
                      required:
                        - player
                        - kind
                        - name
                        - value
                        - isPutBack
                        - status
                        - reason
                        - dueAt
                        - sentAt
                        - tries
                        - wasOffPlan
                  nextPage:
                    anyOf:
                      - type: number
                      - type: "null"
                required:
                  - steps
                  - nextPage
        default:
          $ref: "#/components/responses/Problem"
  /stop:
    get:
      operationId: askToStopMail
      summary: The page of a mail’s stop link. It stops nothing, since mail scanners open every link
      description: Needs no token.
      security: []
      parameters:
        - name: user
          in: query
          required: false
          schema:
            description: As in the mail’s link
        - name: topic
          in: query
          required: false
          schema:
            description: As in the mail’s link
        - name: sign
          in: query
          required: false
          schema:
            description: As in the mail’s link
      responses:
        "200":
          description: Done
          content:
            text/html: {}
        default:
          $ref: "#/components/responses/Problem"
    post:
      operationId: stopMail
      summary: Stops that kind of mail
      description: Needs no token.
      security: []
      parameters:
        - name: user
          in: query
          required: false
          schema:
            description: As in the mail’s link
        - name: topic
          in: query
          required: false
          schema:
            description: As in the mail’s link
        - name: sign
          in: query
          required: false
          schema:
            description: As in the mail’s link
      responses:
        "200":
          description: Done
          content:
            text/html: {}
        default:
          $ref: "#/components/responses/Problem"
  /time-zones:
    get:
      operationId: readTimeZones
      summary: By player, for those that have one
      description: Needs a token.
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  timeZones:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: string
                required:
                  - timeZones
        default:
          $ref: "#/components/responses/Problem"
    put:
      operationId: setTimeZone
      summary: Sets the zone of these players’ locations, all of whose players must be the caller’s
      description: Needs a user who is not IT-only, a link that is on, and a token that has proved the password.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                players:
                  type: array
                  items:
                    type: string
                    description: A type and a foreign id, as in 1-101
                  minItems: 1
                  maxItems: 5000
                timeZone:
                  type: string
                  description: An IANA name, as in America/Chicago
              required:
                - players
                - timeZone
              additionalProperties: false
      responses:
        "204":
          description: Done
        default:
          $ref: "#/components/responses/Problem"
  /timeline:
    get:
      operationId: readTimeline
      summary: Each change once, a plan’s with its outcome, and each outage’s two ends, newest first
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: location
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            description: The id of a location, for the caller’s players in it alone
        - name: player
          in: query
          required: false
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: kind
          in: query
          required: false
          schema:
            enum:
              - problems
              - offline
              - plans
              - people
              - passes
              - elsewhere
            type: string
        - name: day
          in: query
          required: false
          schema:
            type: string
            description: With a store or a player, it ends with the outages and mutes that reach into it. With `kind=problems`, any day ends with those outages
        - name: timeZone
          in: query
          required: false
          schema:
            type: string
            description: Without it, that of the caller’s link
        - name: from
          in: query
          required: false
          schema:
            type: string
            pattern: ^\d{1,15}\.\d\.\d{1,7}$
            description: The `next` of the page before
        - name: size
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "100"
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  entries:
                    type: array
                    items:
                      oneOf:
                        - type: object
                          properties:
                            type:
                              const: planned
                            player:
                              type: string
                            kind:
                              enum:
                                - mix
                                - volume
                                - mute
                              type: string
                            name:
                              type: string
                            value:
                              anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a volume, or a mute
                            isPutBack:
                              type: boolean
                            status:
                              enum:
                                - due
                                - sending
                                - sent
                                - unknown
                                - confirmed
                                - accepted
                                - missed
                                - needless
                                - unconfirmed
                              type: string
                            reason:
                              anyOf:
                                - type: string
                                - type: "null"
                            sentAt:
                              anyOf:
                                - type: string
                                  description: ISO 8601
                                - type: "null"
                              description: Its last try
                            tries:
                              type: number
                            wasOffPlan:
                              type: boolean
                            isByPass:
                              type: boolean
                              description: A pass’s mute or mix, and `name` is the pass’s
                            isIntoRange:
                              type: boolean
                              description: It brings a volume back into its range
                            timeZone:
                              type: string
                              description: Its store’s
                            isEarlier:
                              type: boolean
                              description: It is from before `day`, and held when that began
                            at:
                              type: string
                              description: When it fell due
                          required:
                            - type
                            - player
                            - kind
                            - name
                            - value
                            - isPutBack
                            - status
                            - reason
                            - sentAt
                            - tries
                            - wasOffPlan
                            - timeZone
                            - at
                        - type: object
                          properties:
                            type:
                              const: change
                            player:
                              type: string
                            kind:
                              enum:
                                - mix
                                - volume
                                - mute
                                - time-zone
                                - hours
                                - skip
                              type: string
                            value:
                              anyOf:
                                - type: string
                                - type: number
                                - type: boolean
                              description: The name of a mix, a time zone or a skipped track, a volume, a mute, or hours in words
                            lastsS:
                              type: number
                              minimum: 0
                              description: For a mix that ends by itself
                            at:
                              type: string
                              description: When the service accepted it or, without `by`, when a poll showed it
                            source:
                              enum:
                                - portal
                                - pass
                                - autopilot
                                - expiry
                                - elsewhere
                              type: string
                            by:
                              type: string
                              description: The name of the user, the pass or the plan
                            pass:
                              type: string
                              description: The id of the pass
                            isIntoRange:
                              type: boolean
                              description: Autopilot brought a volume back into its range
                            isUnsure:
                              type: boolean
                              description: The service’s answer was lost
                            timeZone:
                              type: string
                              description: Its store’s
                            isEarlier:
                              type: boolean
                              description: It is from before `day`, and held when that began
                          required:
                            - type
                            - player
                            - kind
                            - value
                            - at
                            - source
                            - timeZone
                        - type: object
                          properties:
                            type:
                              const: offline
                            player:
                              type: string
                            timeZone:
                              type: string
                              description: Its store’s
                            isEarlier:
                              type: boolean
                              description: It is from before `day`, and held when that began
                            at:
                              type: string
                              description: Its last check-in
                            until:
                              anyOf:
                                - type: string
                                  description: ISO 8601
                                - type: "null"
                              description: Null while it lasts
                          required:
                            - type
                            - player
                            - timeZone
                            - at
                            - until
                        - type: object
                          properties:
                            type:
                              const: online
                            player:
                              type: string
                            timeZone:
                              type: string
                              description: Its store’s
                            isEarlier:
                              type: boolean
                              description: It is from before `day`, and held when that began
                            at:
                              type: string
                              description: When the outage was seen to be over
                            since:
                              type: string
                              description: When it began
                          required:
                            - type
                            - player
                            - timeZone
                            - at
                            - since
                  timeZone:
                    type: string
                    description: "That of `day`: the store’s where one is named, or else as asked"
                  next:
                    anyOf:
                      - type: string
                      - type: "null"
                    description: The `from` of the next page. Null on the last
                  searchedTo:
                    type: string
                    description: The page is short or empty, because one request searches only back to here
                required:
                  - entries
                  - timeZone
                  - next
        default:
          $ref: "#/components/responses/Problem"
  /uptime:
    get:
      operationId: readUptime
      summary: Each player’s known and down time, day by day
      description: Needs a token. A pass needs `read`.
      parameters:
        - name: player
          in: query
          required: false
          schema:
            type: string
            description: A type and a foreign id, as in 1-101
        - name: timeZone
          in: query
          required: false
          schema:
            type: string
            description: For stores without one, if the caller has no link
        - name: days
          in: query
          required: false
          schema:
            type: string
            pattern: ^[1-9]\d{0,5}$
            default: "30"
        - name: until
          in: query
          required: false
          schema:
            type: string
            description: The last day. Without it, each store’s today
        - name: hours
          in: query
          required: false
          schema:
            type: string
            description: Opening hours, as in 12345,09:00,17:00, or `all`. Without it, each store’s own
            default: ""
        - name: group
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            description: The id of a shared group, for the caller’s players in it alone
        - name: location
          in: query
          required: false
          schema:
            type: string
            minLength: 1
            description: The id of a location, for the caller’s players in it alone
      responses:
        "200":
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  calendars:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: array
                      items:
                        type: object
                        properties:
                          day:
                            type: string
                          lengthS:
                            type: number
                            description: How much of the time that counts has passed
                        required:
                          - day
                          - lengthS
                    description: By time zone, oldest first
                  openS:
                    type: array
                    items:
                      type: array
                      items:
                        type: number
                    description: For rows with an `openIndex`, what takes the place of each `lengthS` of their calendar
                  players:
                    type: array
                    items:
                      type: object
                      properties:
                        player:
                          type: string
                        timeZone:
                          type: string
                        knownS:
                          type: array
                          items:
                            type: number
                          description: For each day of its zone’s calendar
                        downS:
                          type: array
                          items:
                            type: number
                          description: A part of `knownS`
                        openIndex:
                          type: number
                          description: Into `openS`, where its store’s hours count
                        outages:
                          type: number
                        longestS:
                          type: number
                        isRetired:
                          type: boolean
                          description: It is pending or shut down
                      required:
                        - player
                        - timeZone
                        - knownS
                        - downS
                        - outages
                        - longestS
                required:
                  - calendars
                  - players
        default:
          $ref: "#/components/responses/Problem"
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
  responses:
    Problem:
      description: 401 for a bad token; 403 for what the caller may not do; 404; 409 without a link, or for a changed revision; 413; 422 for a bad body; 429 for too many wrong passwords or passes, and for a pass that asks too often; 503 when the API cannot be asked.
      content:
        application/json:
          schema:
            type: object
            properties:
              message:
                type: string
              reason:
                enum:
                  - no-link
                  - not-proved
                  - changed
                  - clash
                  - pass-unknown
                  - pass-revoked
                  - pass-replaced
                  - pass-ended
                  - pass-suspended
                  - pass-stopped
                type: string
              canMove:
                type: boolean
                description: "For a clash: the same request with `move` would succeed"
              field:
                type: string
              errors:
                type: object
                propertyNames:
                  type: string
                additionalProperties:
                  type: array
                  items:
                    type: string
                description: The message again, under its field
            required:
              - message
