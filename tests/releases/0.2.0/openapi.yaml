openapi: 3.0.3
info:
  title: Spades League API
  version: '1'
  description: 'Leagues, seasons, matches, games and score pads. Public leagues can
    be read without an account. For the rest, make a token on your profile page and
    send `Authorization: Bearer TOKEN`. Games are played on the socket `/ws/games/{id}/`.'
paths:
  /api/v1/account/:
    get:
      operationId: account_retrieve
      description: Who you are.
      tags:
      - account
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: account_create
      description: Change your name, time zone or email address.
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/account/data/:
    get:
      operationId: account_data_retrieve
      description: Everything that the site keeps about you. It is for reading, and
        its shape may change.
      tags:
      - account
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/account/delete/:
    post:
      operationId: account_delete_create
      description: Delete your account for good. Results stay, without your name.
      tags:
      - account
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/announcements/{id}/:
    get:
      operationId: announcements_retrieve
      description: One announcement.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - announcements
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: announcements_partial_update
      description: Correct it, pin it or unpin it. It is not sent again.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - announcements
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedAnnouncementTextRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: announcements_destroy
      description: Delete it, with its notices.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - announcements
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/claims/{id}/decide/:
    post:
      operationId: claims_decide_create
      description: Approve or decline a claim. The answer is the claimant.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - claims
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimDecisionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/claims/by-link/:
    post:
      operationId: claims_by_link_create
      description: Claim a plain name with its personal link.
      tags:
      - claims
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimLinkRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/:
    get:
      operationId: games_list
      description: The lobby's games, and those that you made or play in. Any other
        is reached by its id.
      parameters:
      - in: query
        name: admits_newcomers
        schema:
          type: boolean
      - in: query
        name: hosted
        schema:
          type: boolean
        description: Whether it belongs to a league match.
      - in: query
        name: listed
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -created_at
            - -finished_at
            - created_at
            - finished_at
        description: |-
          Ordering

          * `created_at` - Created at
          * `-created_at` - Created at (descending)
          * `finished_at` - Finished at
          * `-finished_at` - Finished at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: player
        schema:
          type: string
        description: A username.
      - in: query
        name: status
        schema:
          type: string
          enum:
          - finished
          - playing
          - waiting
        description: |-
          * `waiting` - waiting
          * `playing` - playing
          * `finished` - finished
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: games_create
      description: Make a casual game.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/:
    get:
      operationId: games_retrieve
      description: One game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/bots/:
    post:
      operationId: games_bots_create
      description: Fill one open seat with a bot, or all of them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddBotsRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/close/:
    post:
      operationId: games_close_create
      description: Cancel a game that you made and that has not begun, or one in which
        bots play for everyone but you.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/company/:
    post:
      operationId: games_company_create
      description: Change who can find and join a game that you made. Admitting no
        more turns away those who are waiting.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompanyRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/free-seat/:
    post:
      operationId: games_free_seat_create
      description: |-
        Open a seat before the first deal. The creator can open any, and a player can open a bot's.

        Later, the creator can turn away the newcomer for whom a seat is held.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FreeSeatRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/leave/:
    post:
      operationId: games_leave_create
      description: Give up your seat before the first deal, or one that is held for
        you.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/practice/:
    post:
      operationId: games_practice_create
      description: Try a decision of a finished game again, at a private table with
        bots. It closes your last such table.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PracticeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/record/:
    get:
      operationId: games_record_retrieve
      description: Every finished hand, and after the game the secret that its deals
        can be checked with.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  rules:
                    type: object
                    description: A preset, and any options that differ from it. An
                      answer lists every option.
                    properties:
                      preset:
                        type: string
                        pattern: ^(standard|classic|jokers|cookout|quick|whiz|mirror|suicide)$
                      target:
                        type: integer
                        minimum: 50
                        maximum: 2000
                        nullable: false
                      floor:
                        type: integer
                        minimum: -2000
                        maximum: -1
                        nullable: true
                      max_hands:
                        type: integer
                        minimum: 1
                        maximum: 200
                        nullable: true
                      time_limit_minutes:
                        type: integer
                        minimum: 1
                        maximum: 1440
                        nullable: true
                      sets_to_lose:
                        type: integer
                        minimum: 1
                        maximum: 200
                        nullable: true
                      set_scoring:
                        type: string
                        pattern: ^(minus_bid|zero)$
                      bag_points:
                        type: integer
                        minimum: 0
                        maximum: 1
                        nullable: false
                      bag_limit:
                        type: integer
                        minimum: 1
                        maximum: 100
                        nullable: true
                      bag_penalty:
                        type: integer
                        minimum: 0
                        maximum: 2000
                        nullable: false
                      nil_value:
                        type: integer
                        minimum: 1
                        maximum: 2000
                        nullable: true
                      failed_nil_tricks:
                        type: string
                        pattern: ^(ignored|bags|help)$
                      double_nil:
                        type: string
                        pattern: ^(joint|separate)$
                      blind_nil:
                        type: string
                        pattern: ^(always|behind|never)$
                      blind_nil_deficit:
                        type: integer
                        minimum: 1
                        maximum: 2000
                        nullable: false
                      blind_nil_value:
                        type: integer
                        minimum: 1
                        maximum: 2000
                        nullable: false
                      blind_nil_pass:
                        type: integer
                        minimum: 0
                        maximum: 3
                        nullable: false
                      min_team_bid:
                        type: integer
                        minimum: 0
                        maximum: 13
                        nullable: false
                      ten_bid:
                        type: object
                        nullable: true
                        properties:
                          made:
                            type: integer
                            minimum: 0
                            maximum: 2000
                            nullable: false
                          set:
                            type: integer
                            minimum: 0
                            maximum: 2000
                            nullable: false
                        required:
                        - made
                        - set
                      lead_spades:
                        type: string
                        pattern: ^(broken|anytime)$
                      deck:
                        type: string
                        pattern: ^(standard|jokers|jokers_deuce|jokers_two_deuces)$
                      bidding:
                        type: string
                        pattern: ^(free|whiz|mirror|suicide|team)$
                      renege:
                        type: string
                        pattern: ^(three_tricks|set)$
                      first_hand:
                        type: string
                        pattern: ^(bid|bids_itself)$
                      blind_bid:
                        type: object
                        nullable: true
                        properties:
                          min:
                            type: integer
                            minimum: 1
                            maximum: 13
                            nullable: false
                          deficit:
                            type: integer
                            minimum: 1
                            maximum: 2000
                            nullable: false
                          lose:
                            type: string
                            pattern: ^(double|single)$
                        required:
                        - min
                        - deficit
                      boston:
                        type: string
                        pattern: ^(nothing|wins)$
                    example:
                      preset: standard
                      target: 300
                  commitment:
                    type: string
                  secret:
                    type: string
                    nullable: true
                    description: Null until the end.
                  entropy:
                    type: object
                    properties:
                      N:
                        type: string
                      E:
                        type: string
                      S:
                        type: string
                      W:
                        type: string
                    required:
                    - N
                    - E
                    - S
                    - W
                  first_hands:
                    type: object
                    properties:
                      N:
                        type: integer
                      E:
                        type: integer
                      S:
                        type: integer
                      W:
                        type: integer
                    required:
                    - N
                    - E
                    - S
                    - W
                    description: Above 1 where a newcomer took a bot's seat, at that
                      hand.
                  winner:
                    type: string
                    nullable: true
                  ended_by:
                    type: string
                    nullable: true
                  hands:
                    type: array
                    items:
                      type: object
                      properties:
                        dealer:
                          type: string
                          pattern: ^[NESW]$
                        deal:
                          type: object
                          properties:
                            N:
                              type: array
                              items:
                                type: string
                                example: QS
                              description: Before any pass.
                            E:
                              type: array
                              items:
                                type: string
                                example: QS
                              description: Before any pass.
                            S:
                              type: array
                              items:
                                type: string
                                example: QS
                              description: Before any pass.
                            W:
                              type: array
                              items:
                                type: string
                                example: QS
                              description: Before any pass.
                          required:
                          - N
                          - E
                          - S
                          - W
                        bids:
                          type: object
                          properties:
                            N:
                              oneOf:
                              - type: integer
                              - type: string
                                pattern: ^(nil|blind_nil)$
                            E:
                              oneOf:
                              - type: integer
                              - type: string
                                pattern: ^(nil|blind_nil)$
                            S:
                              oneOf:
                              - type: integer
                              - type: string
                                pattern: ^(nil|blind_nil)$
                            W:
                              oneOf:
                              - type: integer
                              - type: string
                                pattern: ^(nil|blind_nil)$
                          required:
                          - N
                          - E
                          - S
                          - W
                          description: With team bidding, a side's first is a suggestion.
                            All 0 in a hand that bids itself.
                        contracts:
                          type: object
                          properties:
                            NS:
                              type: integer
                              nullable: true
                            EW:
                              type: integer
                              nullable: true
                          required:
                          - NS
                          - EW
                        blind:
                          type: object
                          properties:
                            NS:
                              type: string
                              nullable: true
                              description: '"bid" if the side bid blind.'
                            EW:
                              type: string
                              nullable: true
                              description: '"bid" if the side bid blind.'
                          required:
                          - NS
                          - EW
                        bids_itself:
                          type: boolean
                        passes:
                          type: array
                          items:
                            type: object
                            properties:
                              seat:
                                type: string
                                pattern: ^[NESW]$
                              cards:
                                type: array
                                items:
                                  type: string
                                  example: QS
                                description: ''
                            required:
                            - seat
                            - cards
                          description: ''
                        plays:
                          type: array
                          items:
                            type: string
                            example: QS
                          description: All 52, in order.
                        tricks:
                          type: object
                          properties:
                            N:
                              type: integer
                            E:
                              type: integer
                            S:
                              type: integer
                            W:
                              type: integer
                          required:
                          - N
                          - E
                          - S
                          - W
                        score:
                          type: object
                          properties:
                            NS:
                              type: object
                              properties:
                                points:
                                  type: integer
                                bags:
                                  type: integer
                              required:
                              - points
                              - bags
                            EW:
                              type: object
                              properties:
                                points:
                                  type: integer
                                bags:
                                  type: integer
                              required:
                              - points
                              - bags
                          required:
                          - NS
                          - EW
                        covered:
                          type: array
                          items:
                            type: object
                            properties:
                              seat:
                                type: string
                                pattern: ^[NESW]$
                              type:
                                type: string
                              card:
                                type: string
                                nullable: true
                            required:
                            - seat
                            - type
                            - card
                          description: The turns a bot took for a player.
                      required:
                      - dealer
                      - deal
                      - bids
                      - contracts
                      - blind
                      - bids_itself
                      - passes
                      - plays
                      - tricks
                      - score
                      - covered
                    description: Finished hands only.
                required:
                - rules
                - commitment
                - secret
                - entropy
                - first_hands
                - winner
                - ended_by
                - hands
                example:
                  rules:
                    preset: standard
                    target: 500
                  commitment: 9b1e5c03d7a84f6e2c90b35a718d4e6f0a2c8b7d59e13f46a0c7d2b8e5f19a34
                  secret: null
                  entropy:
                    N: ''
                    E: p0d2
                    S: k3x9
                    W: 77ab
                  first_hands:
                    N: 1
                    E: 1
                    S: 1
                    W: 1
                  winner: null
                  ended_by: null
                  hands: []
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/rematch/:
    post:
      operationId: games_rematch_create
      description: A new game with the same players and rules. All four get the same
        one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/report/:
    get:
      operationId: games_report_retrieve
      description: 'Whom you can report: the others who have a seat, or have written
        in the chat.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportablePeople'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: games_report_create
      description: Send the game and its chat to its league's organizers, or to the
        operator. Sent twice, it is one report.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReportRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableReport'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/result/:
    get:
      operationId: games_result_retrieve
      description: The rule that ended a finished game, its score race, and what it
        did in its league.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameResult'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/review/:
    get:
      operationId: games_review_retrieve
      description: What each bid and card of a finished game cost, as far as the review
        has gotten.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: games_review_create
      description: Have a finished game reviewed in the background. Harmless if repeated.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/{id}/seats/:
    post:
      operationId: games_seats_create
      description: Take an open seat, or move to it. In a game under way, have a bot's
        held for you until the next hand.
      parameters:
      - in: path
        name: id
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakeSeatRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/games/invitations/decline/:
    post:
      operationId: games_invitations_decline_create
      description: Give up every seat that someone else has put you in, and at which
        you have not gotten ready.
      tags:
      - games
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/guests/:
    post:
      operationId: guests_create
      description: Sign this browser in as a guest. Send the CSRF token that `/accounts/signup/`
        sets.
      tags:
      - guests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guest'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/invites/{invite}/:
    get:
      operationId: invites_retrieve
      description: The league that an invite link is for. Join it at `leagues/{slug}/members/`.
      parameters:
      - in: path
        name: invite
        schema:
          type: string
        description: An invite link's last part.
        required: true
      tags:
      - invites
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/:
    get:
      operationId: leagues_list
      description: Public leagues, and the private ones that you are in.
      parameters:
      - in: query
        name: mine
        schema:
          type: boolean
        description: Whether you are a member.
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -created_at
            - -name
            - created_at
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `created_at` - Created at
          * `-created_at` - Created at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      - in: query
        name: visibility
        schema:
          type: string
          enum:
          - private
          - public
        description: |-
          * `public` - Public: anyone can follow it and join
          * `private` - Private: only people with the invite link
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeagueList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: leagues_create
      description: Found a league, as its first organizer.
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueSettingsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/:
    get:
      operationId: leagues_retrieve
      description: One league.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: leagues_partial_update
      description: Change its settings. New rules apply to matches that have not begun.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeagueSettingsRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: leagues_destroy
      description: Delete it, unless it has both results and other members with accounts.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/announcements/:
    get:
      operationId: leagues_announcements_list
      description: Its announcements, newest first.
      parameters:
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -posted_at
            - posted_at
        description: |-
          Ordering

          * `posted_at` - Posted at
          * `-posted_at` - Posted at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: pinned
        schema:
          type: boolean
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAnnouncementList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: leagues_announcements_create
      description: An organizer tells the whole league, by notice and by mail, which
        plain names with an address get too.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnouncementTextRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/decisions/:
    get:
      operationId: leagues_decisions_list
      description: What waits for an organizer.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
          minLength: 1
          maxLength: 20
      - in: query
        name: ordering
        schema:
          enum:
          - kind
          - -kind
          - title
          - -title
          type: string
          minLength: 1
        description: |-
          * `kind` - kind
          * `-kind` - -kind
          * `title` - title
          * `-title` - -title
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTaskList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/invite/:
    post:
      operationId: leagues_invite_create
      description: Make a new invite. The old one stops working.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/leaderboard/:
    get:
      operationId: leagues_leaderboard_list
      description: 'Players by placing points, over the seasons and nights that finished
        between two dates. Default: all.'
      parameters:
      - in: query
        name: from
        schema:
          type: string
          format: date
        description: On the league's clock.
      - in: query
        name: ordering
        schema:
          enum:
          - points
          - -points
          - titles
          - -titles
          - played
          - -played
          type: string
          minLength: 1
        description: |-
          * `points` - points
          * `-points` - -points
          * `titles` - titles
          * `-titles` - -titles
          * `played` - played
          * `-played` - -played
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: to
        schema:
          type: string
          format: date
        description: Both dates are included.
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLeaderboardRowList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/leave/:
    post:
      operationId: leagues_leave_create
      description: Leave it. Your results stay.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/log/:
    get:
      operationId: leagues_log_list
      description: What has been done and ruled, newest first. For members.
      parameters:
      - in: query
        name: is_ruling
        schema:
          type: boolean
      - in: query
        name: match
        schema:
          type: integer
      - in: query
        name: night
        schema:
          type: integer
      - in: query
        name: of_night
        schema:
          type: boolean
        description: Whether it is about one.
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -at
            - at
        description: |-
          Ordering

          * `at` - At
          * `-at` - At (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLogEntryList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/members/:
    get:
      operationId: leagues_members_list
      description: Its members. Organizers also see those who have left or are banned.
      parameters:
      - in: query
        name: is_organiser
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -joined_at
            - -name
            - joined_at
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `joined_at` - Joined at
          * `-joined_at` - Joined at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: status
        schema:
          type: string
          enum:
          - active
          - banned
          - left
        description: |-
          * `active` - Active
          * `left` - Left
          * `banned` - Banned
      - in: query
        name: username
        schema:
          type: string
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: leagues_members_create
      description: Join it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/online/:
    get:
      operationId: leagues_online_list
      description: The other members who are at a table, or have opened a page in
        the last five minutes. For members.
      parameters:
      - in: query
        name: is_organiser
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -joined_at
            - -name
            - joined_at
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `joined_at` - Joined at
          * `-joined_at` - Joined at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: status
        schema:
          type: string
          enum:
          - active
          - banned
          - left
        description: |-
          * `active` - Active
          * `left` - Left
          * `banned` - Banned
      - in: query
        name: username
        schema:
          type: string
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/rated-tables/:
    get:
      operationId: leagues_rated_tables_list
      description: Its rated tables, newest first.
      parameters:
      - in: query
        name: member
        schema:
          type: integer
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -opened_at
            - opened_at
        description: |-
          Ordering

          * `opened_at` - Opened at
          * `-opened_at` - Opened at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: status
        schema:
          type: string
          enum:
          - canceled
          - finished
          - playing
          - void
          - waiting
        description: |-
          * `waiting` - waiting
          * `playing` - playing
          * `finished` - finished
          * `void` - void
          * `canceled` - canceled
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatedTableList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: leagues_rated_tables_create
      description: A member opens one. It counts in the ratings, and in no standings.
        Asking again gives the same table.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRatedTableRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/ratings/:
    get:
      operationId: leagues_ratings_list
      description: Everyone who has played a match or a rated table, best first.
      parameters:
      - in: query
        name: ordering
        schema:
          enum:
          - rating
          - -rating
          - won
          - -won
          - lost
          - -lost
          type: string
          minLength: 1
        description: |-
          * `rating` - rating
          * `-rating` - -rating
          * `won` - won
          * `-won` - -won
          * `lost` - lost
          * `-lost` - -lost
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: provisional
        schema:
          type: boolean
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/reports/:
    get:
      operationId: leagues_reports_list
      description: 'For an organizer: the reports from its tables, newest first, apart
        from any about you.'
      parameters:
      - in: query
        name: about
        schema:
          type: string
        description: A username.
      - in: query
        name: open
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -closed_at
            - -sent_at
            - closed_at
            - sent_at
        description: |-
          Ordering

          * `sent_at` - Sent at
          * `-sent_at` - Sent at (descending)
          * `closed_at` - Closed at
          * `-closed_at` - Closed at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: reason
        schema:
          type: string
          enum:
          - abuse
          - cheating
          - other
          - spoiling
        description: |-
          * `abuse` - Rude or abusive chat
          * `cheating` - Cheating or table talk
          * `spoiling` - Stalling, quitting or throwing the game
          * `other` - Something else
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTableReportList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/sanctions/:
    get:
      operationId: leagues_sanctions_list
      description: Its mutes and suspensions, newest first. For members.
      parameters:
      - in: query
        name: in_force
        schema:
          type: boolean
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - mute
          - suspension
        description: |-
          * `mute` - Mute
          * `suspension` - Suspension
      - in: query
        name: member
        schema:
          type: integer
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -given_at
            - -until
            - given_at
            - until
        description: |-
          Ordering

          * `given_at` - Given at
          * `-given_at` - Given at (descending)
          * `until` - Until
          * `-until` - Until (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSanctionList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/seasons/:
    get:
      operationId: leagues_seasons_list
      description: Its seasons, newest first.
      parameters:
      - in: query
        name: is_night
        schema:
          type: boolean
        description: Whether a series made it.
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -id
            - -name
            - -started_at
            - id
            - name
            - started_at
        description: |-
          Ordering

          * `id` - Id
          * `-id` - Id (descending)
          * `name` - Name
          * `-name` - Name (descending)
          * `started_at` - Started at
          * `-started_at` - Started at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: series
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: status
        schema:
          type: string
          enum:
          - finished
          - open
          - running
        description: |-
          * `open` - Taking entries
          * `running` - Under way
          * `finished` - Finished
      - in: query
        name: venue
        schema:
          type: string
          enum:
          - in_person
          - online
        description: |-
          * `online` - Online
          * `in_person` - In person
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: leagues_seasons_create
      description: Open a season for entries.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonSettingsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/series/:
    get:
      operationId: leagues_series_list
      description: Its series of nights.
      parameters:
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -name
            - -time
            - name
            - time
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `time` - Time
          * `-time` - Time (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: paused
        schema:
          type: boolean
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeriesList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: leagues_series_create
      description: Set up a series. Its first night's season is made at once, and
        each later one at the hour of the last.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesSettingsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/leagues/{slug}/standings/:
    get:
      operationId: leagues_standings_retrieve
      description: The standings of its latest started season, never of a series'
        night.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier answer's ETag.
      - in: query
        name: format
        schema:
          type: string
          enum:
          - csv
          - json
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - leagues
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
            text/csv:
              schema:
                type: string
          description: ''
        '304':
          description: Nothing has changed.
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/:
    get:
      operationId: matches_retrieve
      description: One match.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: matches_destroy
      description: An organizer takes a match that has not begun out of a round robin.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/accept-time/:
    post:
      operationId: matches_accept_time_create
      description: Take one of the times that the other team proposed.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChosenTimeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/confirm/:
    post:
      operationId: matches_confirm_create
      description: Agree with the other team's report.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/decline-times/:
    post:
      operationId: matches_decline_times_create
      description: Turn a proposal down, or take your own back.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/dispute/:
    post:
      operationId: matches_dispute_create
      description: Send the other team's report to an organizer.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DisputeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/game/:
    post:
      operationId: matches_game_create
      description: Its current live game, made on the first call. Seats follow the
        lineup until the first deal.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveGame'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/keep-waiting/:
    post:
      operationId: matches_keep_waiting_create
      description: Take back your no-show warning.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/move/:
    post:
      operationId: matches_move_create
      description: An organizer sets its time.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTimeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WarnedMatch'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/no-show/:
    post:
      operationId: matches_no_show_create
      description: 'After the grace period, with your team ready at the table: the
        others forfeit at `forfeit_at`.'
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/pad/:
    post:
      operationId: matches_pad_create
      description: The match's score pad with its key, made on the first call. After
        a game of a series, the next game's.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetSecretRequest'
            examples:
              FromTheSheet'sQRCode:
                value:
                  secret: 4f1c9a07be52d8e3a6b0
                summary: From the sheet's QR code
              AsAPlayerOrAnOrganizer:
                value: {}
                summary: As a player or an organizer
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptMatch'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/pad/result/:
    post:
      operationId: matches_pad_result_create
      description: Send the pads' result to the match. In person it counts at once.
        Harmless if repeated.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetSecretRequest'
            examples:
              FromTheSheet'sQRCode:
                value:
                  secret: 4f1c9a07be52d8e3a6b0
                summary: From the sheet's QR code
              AsAPlayerOrAnOrganizer:
                value: {}
                summary: As a player or an organizer
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptMatch'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/pads/:
    get:
      operationId: matches_pads_list
      description: The pads that a match has been scored on, oldest first.
      parameters:
      - in: query
        name: game
        schema:
          type: integer
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -game
            - game
        description: |-
          Ordering

          * `game` - Game
          * `-game` - Game (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchPadList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/propose/:
    post:
      operationId: matches_propose_create
      description: Offer other times, in place of any earlier proposal by either team.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/result/:
    post:
      operationId: matches_result_create
      description: An organizer's result is final and replaces any other. A player's
        waits for the other team.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResultRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/ruling/:
    post:
      operationId: matches_ruling_create
      description: An organizer's ruling. It closes any live game, and goes in the
        log.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/substitute/:
    post:
      operationId: matches_substitute_create
      description: Give one of your team's seats to a substitute, or back to its own
        player.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubstitutionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/substitutes/:
    get:
      operationId: matches_substitutes_list
      description: The members who could take a seat.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: is_organiser
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -joined_at
            - -name
            - joined_at
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `joined_at` - Joined at
          * `-joined_at` - Joined at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
          enum:
          - active
          - banned
          - left
        description: |-
          * `active` - Active
          * `left` - Left
          * `banned` - Banned
      - in: query
        name: username
        schema:
          type: string
      tags:
      - matches
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMemberBriefList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/matches/{id}/table/:
    post:
      operationId: matches_table_create
      description: An organizer sets its table, in person. If another match has that
        table then, the two trade.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableNumberRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/calendar/renew/:
    post:
      operationId: me_calendar_renew_create
      description: Give your calendar a new address. The old one stops working.
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Subscription'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/matches/:
    get:
      operationId: me_matches_list
      description: The matches in which you have a seat, in order of time.
      parameters:
      - in: query
        name: division
        schema:
          type: integer
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -id
            - -round
            - -starts_at
            - id
            - round
            - starts_at
        description: |-
          Ordering

          * `starts_at` - Starts at
          * `-starts_at` - Starts at (descending)
          * `round` - Round
          * `-round` - Round (descending)
          * `id` - Id
          * `-id` - Id (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: playoff
        schema:
          type: boolean
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: starts_after
        schema:
          type: string
          format: date-time
      - in: query
        name: starts_before
        schema:
          type: string
          format: date-time
      - in: query
        name: status
        schema:
          type: string
          enum:
          - disputed
          - final
          - overdue
          - reported
          - scheduled
          - void
        description: |-
          * `scheduled` - Scheduled
          * `overdue` - Overdue
          * `reported` - Reported
          * `disputed` - Disputed
          * `final` - Final
          * `void` - Void
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/notices/:
    get:
      operationId: me_notices_list
      description: Your notices, newest first.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - announcement
          - check_in
          - decision
          - invitation
          - proposal
          - reminder
          - result
          - ruling
          - schedule
        description: |-
          * `invitation` - Invitations and changes to my team
          * `schedule` - New matches and changes of time
          * `proposal` - Times that my opponents propose
          * `reminder` - Reminders a day and an hour before a match
          * `result` - Results to confirm, and no-show warnings
          * `ruling` - Rulings on my matches
          * `decision` - Decisions that wait for me as an organizer
          * `announcement` - Announcements from organizers
          * `check_in` - Check-in opening for a tournament
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -at
            - at
        description: |-
          Ordering

          * `at` - At
          * `-at` - At (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: read
        schema:
          type: boolean
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedNoticeList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/notices/read/:
    post:
      operationId: me_notices_read_create
      description: Mark them all as read.
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Subscription'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/record/:
    get:
      operationId: me_record
      description: Your games, wins, bids, partners, opponents and ratings, over casual
        and league games.
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Career'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/sanctions/:
    get:
      operationId: me_sanctions_list
      description: The mutes and suspensions that hold for you now.
      parameters:
      - in: query
        name: kind
        schema:
          enum:
          - mute
          - suspension
          type: string
          minLength: 1
        description: |-
          * `mute` - Mute
          * `suspension` - Suspension
      - in: query
        name: ordering
        schema:
          enum:
          - until
          - -until
          type: string
          minLength: 1
        description: |-
          * `until` - until
          * `-until` - -until
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOwnSanctionList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/subscription/:
    get:
      operationId: me_subscription_retrieve
      description: The mail that you decline, and your calendar's address.
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Subscription'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: me_subscription_create
      description: Choose the kinds of notice that are not mailed.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscriptionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Subscription'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/tasks/:
    get:
      operationId: me_tasks_list
      description: The invitations, proposals and results that wait for your answer.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
          minLength: 1
          maxLength: 20
      - in: query
        name: ordering
        schema:
          enum:
          - kind
          - -kind
          - title
          - -title
          type: string
          minLength: 1
        description: |-
          * `kind` - kind
          * `-kind` - -kind
          * `title` - title
          * `-title` - -title
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTaskList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/me/trial/:
    post:
      operationId: me_trial_create
      description: Your private league of bots to try things in, made if none is under
        way.
      tags:
      - me
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/:
    get:
      operationId: members_retrieve
      description: One member of a league.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/claim/:
    post:
      operationId: members_claim_create
      description: Say that this plain name is yours. An organizer decides.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/evidence/{other}/:
    get:
      operationId: members_evidence_retrieve
      description: 'For an organizer: two members'' results and nils, with and without
        each other. It proves nothing.'
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: other
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evidence'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/games/:
    get:
      operationId: members_games_list
      description: Their games in matches and at rated tables, newest first, by each
        game's own lineup.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: opponent
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      - in: query
        name: ordering
        schema:
          enum:
          - at
          - -at
          type: string
          minLength: 1
        description: |-
          * `at` - at
          * `-at` - -at
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: partner
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayedGameList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/head-to-head/:
    get:
      operationId: members_head_to_head_list
      description: Their record with and against everyone whom they have met, the
        most often met first.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: ordering
        schema:
          enum:
          - played
          - -played
          type: string
          minLength: 1
        description: |-
          * `played` - played
          * `-played` - -played
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: played
        schema:
          type: integer
          minimum: 1
        description: Games together and against each other.
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPairingList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/head-to-head/{other}/:
    get:
      operationId: members_head_to_head_retrieve
      description: Their record with and against one other member.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: other
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pairing'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/record/:
    get:
      operationId: members_record_retrieve
      description: Their record in this league.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueRecord'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/remove/:
    post:
      operationId: members_remove_create
      description: Remove or ban them. Their results stay.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemovalRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/rename/:
    post:
      operationId: members_rename_create
      description: Change the name that the league knows them by. For the member,
        or an organizer.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberNameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/role/:
    post:
      operationId: members_role_create
      description: Make them an organizer, or no longer one.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberRoleRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/sanction/:
    post:
      operationId: members_sanction_create
      description: An organizer mutes or suspends them from now. It takes the place
        of any of the same kind.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSanctionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sanction'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/members/{id}/unban/:
    post:
      operationId: members_unban_create
      description: Let them join again.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - members
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/pads/:
    post:
      operationId: pads_create
      description: 'Start a score pad. Keep the `key`: it is the only way to write
        on the pad.'
      tags:
      - pads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PadSetupRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/pads/{token}/:
    get:
      operationId: pads_retrieve
      description: The pad, with its hands scored.
      parameters:
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: pads_partial_update
      description: Change names, or replace the rules, which scores every hand again.
      parameters:
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPadSetupRequest'
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: pads_destroy
      description: Delete it for everyone. A match's pad cannot be deleted.
      parameters:
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/pads/{token}/bids/:
    put:
      operationId: pads_bids_update
      description: Check and show the bids of the hand being played. This step is
        optional.
      parameters:
      - in: query
        name: number
        schema:
          type: integer
          maximum: 201
          minimum: 1
        description: The hand that you take this to be. With it a resend is safe,
          and a clash is refused.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PadBidsRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/pads/{token}/hands/:
    post:
      operationId: pads_hands_create
      description: Add a hand.
      parameters:
      - in: query
        name: number
        schema:
          type: integer
          maximum: 201
          minimum: 1
        description: The hand that you take this to be. With it a resend is safe,
          and a clash is refused.
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                bids:
                  type: object
                  description: For each side, either its own entry (NS) or both of
                    its players' (N and S).
                  properties:
                    N:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    E:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    S:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    W:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    NS:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    EW:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                  additionalProperties: false
                tricks:
                  type: object
                  description: For each side, either its own entry (NS) or both of
                    its players' (N and S).
                  properties:
                    N:
                      type: integer
                      minimum: 0
                      maximum: 13
                    E:
                      type: integer
                      minimum: 0
                      maximum: 13
                    S:
                      type: integer
                      minimum: 0
                      maximum: 13
                    W:
                      type: integer
                      minimum: 0
                      maximum: 13
                    NS:
                      type: integer
                      minimum: 0
                      maximum: 13
                    EW:
                      type: integer
                      minimum: 0
                      maximum: 13
                  additionalProperties: false
                renege:
                  type: string
                  pattern: ^(NS|EW)$
                  nullable: true
                  description: The offenders.
                last:
                  type: boolean
                  description: Time was called.
                blind:
                  type: string
                  pattern: ^(NS|EW)$
                  nullable: true
                  description: The side whose team bid was blind.
                adjust:
                  type: object
                  description: A house's own penalty or bonus, by side.
                  properties:
                    NS:
                      type: integer
                      minimum: -2000
                      maximum: 2000
                    EW:
                      type: integer
                      minimum: -2000
                      maximum: 2000
                  additionalProperties: false
                note:
                  type: string
                  maxLength: 200
                  description: Why it was adjusted.
              description: Only a first hand that bids itself has no `bids`.
              required:
              - tricks
              additionalProperties: false
              example:
                bids:
                  N: nil
                  S: 5
                  EW: 7
                tricks:
                  N: 0
                  S: 5
                  EW: 8
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/pads/{token}/hands/{number}/:
    put:
      operationId: pads_hands_update
      description: Correct a hand, counted from 1.
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                bids:
                  type: object
                  description: For each side, either its own entry (NS) or both of
                    its players' (N and S).
                  properties:
                    N:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    E:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    S:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    W:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    NS:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                    EW:
                      oneOf:
                      - type: integer
                        minimum: 0
                      - type: string
                        pattern: ^(nil|blind_nil)$
                  additionalProperties: false
                tricks:
                  type: object
                  description: For each side, either its own entry (NS) or both of
                    its players' (N and S).
                  properties:
                    N:
                      type: integer
                      minimum: 0
                      maximum: 13
                    E:
                      type: integer
                      minimum: 0
                      maximum: 13
                    S:
                      type: integer
                      minimum: 0
                      maximum: 13
                    W:
                      type: integer
                      minimum: 0
                      maximum: 13
                    NS:
                      type: integer
                      minimum: 0
                      maximum: 13
                    EW:
                      type: integer
                      minimum: 0
                      maximum: 13
                  additionalProperties: false
                renege:
                  type: string
                  pattern: ^(NS|EW)$
                  nullable: true
                  description: The offenders.
                last:
                  type: boolean
                  description: Time was called.
                blind:
                  type: string
                  pattern: ^(NS|EW)$
                  nullable: true
                  description: The side whose team bid was blind.
                adjust:
                  type: object
                  description: A house's own penalty or bonus, by side.
                  properties:
                    NS:
                      type: integer
                      minimum: -2000
                      maximum: 2000
                    EW:
                      type: integer
                      minimum: -2000
                      maximum: 2000
                  additionalProperties: false
                note:
                  type: string
                  maxLength: 200
                  description: Why it was adjusted.
              description: Only a first hand that bids itself has no `bids`.
              required:
              - tricks
              additionalProperties: false
              example:
                bids:
                  N: nil
                  S: 5
                  EW: 7
                tricks:
                  N: 0
                  S: 5
                  EW: 8
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: pads_hands_destroy
      description: Remove the last hand.
      parameters:
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: revision
        schema:
          type: integer
          minimum: 0
        description: The one that you last read. If it is not current, the answer
          is 409.
      - in: path
        name: token
        schema:
          type: string
        description: The pad's id, to read it, or its key, to keep it.
        required: true
      tags:
      - pads
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pad'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/players/{username}/:
    get:
      operationId: players_retrieve
      description: A player's record over the leagues that you can see.
      parameters:
      - in: path
        name: username
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerProfile'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/preferences/:
    get:
      operationId: preferences_retrieve
      description: How the table looks and behaves for you.
      tags:
      - preferences
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preferences'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: preferences_create
      description: Change any of them.
      tags:
      - preferences
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreferencesRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preferences'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/push/key/:
    get:
      operationId: push_key_retrieve
      description: The key that this site signs its notifications with.
      tags:
      - push
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/push/subscriptions/:
    get:
      operationId: push_subscriptions_list
      description: The browsers that take your notifications.
      parameters:
      - in: query
        name: name
        schema:
          type: string
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -created_at
            - -name
            - created_at
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `created_at` - Created at
          * `-created_at` - Created at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - push
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPushSubscriptionList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: push_subscriptions_create
      description: Send your notifications to a browser, for as long as this session
        or token lasts. Harmless if repeated.
      tags:
      - push
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscribeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/push/subscriptions/{id}/unsubscribe/:
    post:
      operationId: push_subscriptions_unsubscribe_create
      description: Stop sending notifications to one browser.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - push
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/:
    get:
      operationId: rated_tables_retrieve
      description: One rated table.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/again/:
    post:
      operationId: rated_tables_again_create
      description: A new table for the same four. Each of them gets the same one.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/cancel/:
    post:
      operationId: rated_tables_cancel_create
      description: Its opener or an organizer closes it before the deal.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/leave/:
    post:
      operationId: rated_tables_leave_create
      description: Give up your seat before the deal. Its opener or an organizer can
        free anyone's.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FreeRatedSeatRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/restore/:
    post:
      operationId: rated_tables_restore_create
      description: An organizer counts a void table again.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/sit/:
    post:
      operationId: rated_tables_sit_create
      description: Take an open seat, or move to it.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RatedSeatRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/rated-tables/{id}/void/:
    post:
      operationId: rated_tables_void_create
      description: An organizer takes it out of the ratings. A game that is under
        way is stopped, for good.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - rated-tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VoidingRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedTable'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/reports/{id}/:
    get:
      operationId: reports_retrieve
      description: 'For an organizer: one report, with its game''s chat.'
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - reports
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Case'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/reports/{id}/close/:
    post:
      operationId: reports_close_create
      description: Take it out of the inbox. Its sender is told that it was read.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClosingRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableReport'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/reports/{id}/reopen/:
    post:
      operationId: reports_reopen_create
      description: Put it back in the inbox.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - reports
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableReport'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/sanctions/{id}/lift/:
    post:
      operationId: sanctions_lift_create
      description: An organizer ends it early.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - sanctions
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sanction'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/score/:
    post:
      operationId: score_create
      description: Score a sheet. Nothing is stored.
      tags:
      - score
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreSheetRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoredSheet'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/:
    get:
      operationId: seasons_retrieve
      description: One season.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: seasons_partial_update
      description: Change its settings. Once it starts, its format is fixed, and a
        change to its calendar moves the rounds.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonSettingsRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: seasons_destroy
      description: Delete a season that has not started.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/brackets/:
    get:
      operationId: seasons_brackets_list
      description: Each division's elimination bracket or playoffs, as they stand.
      parameters:
      - in: query
        name: division
        schema:
          type: integer
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: ordering
        schema:
          enum:
          - division
          - -division
          type: string
          minLength: 1
        description: |-
          * `division` - division
          * `-division` - -division
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBracketList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/calendar.ics:
    get:
      operationId: seasons_calendar
      description: Its matches as a calendar feed.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/champion/:
    get:
      operationId: seasons_champion_retrieve
      description: Who won it, and how. With no champion, 404.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Champion'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/champion.png:
    get:
      operationId: seasons_champion_picture
      description: Its champion as a picture of 1200 by 630. With no champion, 404.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/check-in/:
    get:
      operationId: seasons_check_in_retrieve
      description: Who has checked in.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turnout'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: seasons_check_in_create
      description: Check in for your team if you have one, or else alone, to be drawn
        a partner. Harmless if repeated.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckInRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turnout'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: seasons_check_in_destroy
      description: Check out, with your team if you have one. It keeps its entry.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/check-in/close/:
    post:
      operationId: seasons_check_in_close_create
      description: Draw partners and start with those who have checked in, as `auto_start`
        does at the hour.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/export/{table}.{extension}:
    get:
      operationId: seasons_export
      description: Its standings, schedule, results or teams as a spreadsheet.
      parameters:
      - in: path
        name: extension
        schema:
          type: string
          enum:
          - csv
          - xlsx
        required: true
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: readable
        schema:
          type: boolean
          default: false
        description: With 1, it has headings in words and real dates.
      - in: path
        name: table
        schema:
          type: string
          enum:
          - results
          - schedule
          - standings
          - teams
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/keep-pairings/:
    post:
      operationId: seasons_keep_pairings_create
      description: Turn down the `pair_again` decision, which follows a withdrawal
        or a correction.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/matches/:
    get:
      operationId: seasons_matches_list
      description: Its matches, by round. A Swiss or elimination match appears once
        those that it depends on are final.
      parameters:
      - in: query
        name: division
        schema:
          type: integer
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: league
        schema:
          type: string
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -id
            - -round
            - -starts_at
            - id
            - round
            - starts_at
        description: |-
          Ordering

          * `starts_at` - Starts at
          * `-starts_at` - Starts at (descending)
          * `round` - Round
          * `-round` - Round (descending)
          * `id` - Id
          * `-id` - Id (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: playoff
        schema:
          type: boolean
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: starts_after
        schema:
          type: string
          format: date-time
      - in: query
        name: starts_before
        schema:
          type: string
          format: date-time
      - in: query
        name: status
        schema:
          type: string
          enum:
          - disputed
          - final
          - overdue
          - reported
          - scheduled
          - void
        description: |-
          * `scheduled` - Scheduled
          * `overdue` - Overdue
          * `reported` - Reported
          * `disputed` - Disputed
          * `final` - Final
          * `void` - Void
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMatchList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: seasons_matches_create
      description: Add a match to a round robin, in a round in which both teams are
        free.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WarnedMatch'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/next/:
    post:
      operationId: seasons_next_create
      description: Open the next season, with the same settings and teams, and promotion
        and relegation proposed.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextSeasonRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/nights/:
    get:
      operationId: seasons_nights_retrieve
      description: Every night, with its rounds, and when the season ends. Before
        the start, this is a preview.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: teams
        schema:
          type: integer
          maximum: 512
          minimum: 2
        description: 'Before the start: suppose that this many teams enter.'
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outlook'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/nights/cancel/:
    post:
      operationId: seasons_nights_cancel_create
      description: Add a date to `skip_dates`, move the rest along, and tell the players
        once. To undo it, take the date out.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CancelNightRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WarnedOutlook'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/pair-again/:
    post:
      operationId: seasons_pair_again_create
      description: Redo the pairing of a Swiss round that has not started.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/partners/:
    get:
      operationId: seasons_partners_list
      description: The members who are looking for a partner.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -name
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPartnerRequestList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: seasons_partners_create
      description: Put yourself on the list.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartnerRequestRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PartnerRequest'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: seasons_partners_destroy
      description: Take yourself off the list.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/partners/pair/:
    post:
      operationId: seasons_partners_pair_create
      description: Make teams of those on the list, two by two.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairOffRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teams'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/playoffs/:
    post:
      operationId: seasons_playoffs_create
      description: Confirm the seeds and draw the playoffs, once `awaits_seeds` is
        true.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayoffsRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/playoffs/cancel/:
    post:
      operationId: seasons_playoffs_cancel_create
      description: Take back a playoff draw that has not been played in.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/preview.png:
    get:
      operationId: seasons_link_preview
      description: The top of its standings as a picture of 1200 by 630, for a link's
        preview.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/reopen/:
    post:
      operationId: seasons_reopen_create
      description: Take back the start while no match has begun. Teams that have withdrawn
        are removed.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/rounds/:
    get:
      operationId: seasons_rounds_list
      description: Its calendar of rounds.
      parameters:
      - in: query
        name: called
        schema:
          type: boolean
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: is_playoff
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -number
            - -starts_at
            - number
            - starts_at
        description: |-
          Ordering

          * `number` - Number
          * `-number` - Number (descending)
          * `starts_at` - Starts at
          * `-starts_at` - Starts at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoundList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/rounds/{number}/move/:
    post:
      operationId: seasons_rounds_move_create
      description: Move a round, and each of its matches that has not begun.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTimeRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WarnedRound'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/rounds/{number}/start/:
    post:
      operationId: seasons_rounds_start_create
      description: Start a round of an in-person season now.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/rounds/{number}/swap/:
    post:
      operationId: seasons_rounds_swap_create
      description: Two teams trade opponents, or a bye, in matches that have not begun.
        In a bracket they trade seeds.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/standings/:
    get:
      operationId: seasons_standings_retrieve
      description: Every division's standings, unpaged. Playoff matches never count
        in them.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An earlier answer's ETag.
      - in: query
        name: format
        schema:
          type: string
          enum:
          - csv
          - json
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
            text/csv:
              schema:
                type: string
          description: ''
        '304':
          description: Nothing has changed.
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/standings.png:
    get:
      operationId: seasons_picture
      description: Its standings as a picture to post.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: page
        schema:
          type: integer
        description: A picture holds up to 64 teams. The first is 1.
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            image/png:
              schema:
                type: string
                format: binary
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/start/:
    post:
      operationId: seasons_start_create
      description: Close the entries and make the schedule.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/teams/:
    get:
      operationId: seasons_teams_list
      description: Its teams, in order of entry.
      parameters:
      - in: query
        name: division
        schema:
          type: integer
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -division
            - -name
            - -seed
            - -waiting_place
            - division
            - name
            - seed
            - waiting_place
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `seed` - Seed
          * `-seed` - Seed (descending)
          * `division` - Division
          * `-division` - Division (descending)
          * `waiting_place` - Waiting place
          * `-waiting_place` - Waiting place (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      - in: query
        name: status
        schema:
          type: string
          enum:
          - active
          - pending
          - waiting
          - withdrawn
        description: |-
          * `pending` - Waiting for a partner to accept
          * `active` - Entered
          * `withdrawn` - Withdrawn
          * `waiting` - On the waiting list
      tags:
      - seasons
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeamList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: seasons_teams_create
      description: Enter a team. An organizer's entry stands; a member's waits for
        the partner to accept.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/teams/import/:
    post:
      operationId: seasons_teams_import_create
      description: Enter every new team of a sign-up sheet, or none, with errors by
        row.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportRequest'
          application/json:
            schema:
              $ref: '#/components/schemas/ImportRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/seasons/{id}/teams/preview/:
    post:
      operationId: seasons_teams_preview_create
      description: What importing a sign-up sheet would do, and how each column was
        read. Changes nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - seasons
      requestBody:
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ImportRequest'
          application/json:
            schema:
              $ref: '#/components/schemas/ImportRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/series/{id}/:
    get:
      operationId: series_retrieve
      description: One series.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - series
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: series_partial_update
      description: Change, pause or resume it. That reaches the nights whose check-in
        has not opened.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeriesSettingsRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    delete:
      operationId: series_destroy
      description: Delete it. Nights that were played stay, and so does one whose
        check-in has opened.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - series
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/series/{id}/restore/:
    post:
      operationId: series_restore_create
      description: Put back a night that was skipped or deleted.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesNightRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/series/{id}/skip/:
    post:
      operationId: series_skip_create
      description: Skip one night. If its season has been made, that is deleted and
        its players are told.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - series
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesNightRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/site/reports/:
    get:
      operationId: site_reports_list
      description: 'For the operator: reports from casual games, and those that no
        organizer could take. Newest first.'
      parameters:
      - in: query
        name: about
        schema:
          type: string
        description: A username.
      - in: query
        name: open
        schema:
          type: boolean
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -closed_at
            - -sent_at
            - closed_at
            - sent_at
        description: |-
          Ordering

          * `sent_at` - Sent at
          * `-sent_at` - Sent at (descending)
          * `closed_at` - Closed at
          * `-closed_at` - Closed at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: reason
        schema:
          type: string
          enum:
          - abuse
          - cheating
          - other
          - spoiling
        description: |-
          * `abuse` - Rude or abusive chat
          * `cheating` - Cheating or table talk
          * `spoiling` - Stalling, quitting or throwing the game
          * `other` - Something else
      tags:
      - site
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTableReportList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/site/reports/{id}/:
    get:
      operationId: site_reports_retrieve
      description: One report, with its game's chat.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - site
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Case'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/site/reports/{id}/close/:
    post:
      operationId: site_reports_close_create
      description: Take it out of the inbox.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - site
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClosingRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableReport'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/site/reports/{id}/reopen/:
    post:
      operationId: site_reports_reopen_create
      description: Put it back in the inbox.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - site
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableReport'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/site/sanctions/:
    get:
      operationId: site_sanctions_list
      description: 'For the operator: the site''s mutes and suspensions, newest first.'
      parameters:
      - in: query
        name: in_force
        schema:
          type: boolean
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - mute
          - suspension
        description: |-
          * `mute` - Mute
          * `suspension` - Suspension
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -given_at
            - -until
            - given_at
            - until
        description: |-
          Ordering

          * `given_at` - Given at
          * `-given_at` - Given at (descending)
          * `until` - Until
          * `-until` - Until (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: username
        schema:
          type: string
      tags:
      - site
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSiteSanctionList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: site_sanctions_create
      description: Mute someone at every table, or also suspend them from casual games.
      tags:
      - site
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSiteSanctionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteSanction'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/site/sanctions/{id}/lift/:
    post:
      operationId: site_sanctions_lift_create
      description: End it early.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - site
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteSanction'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/:
    get:
      operationId: teams_retrieve
      description: One team.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    patch:
      operationId: teams_partial_update
      description: An organizer marks it as paid, or keeps a private note on it.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTeamMarksRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/accept/:
    post:
      operationId: teams_accept_create
      description: Accept a partner's invitation. An organizer can accept for a plain
        name.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/adjustments/:
    get:
      operationId: teams_adjustments_list
      description: The league points that organizers have given it or taken from it,
        oldest first.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: league_points
        schema:
          type: integer
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -at
            - -league_points
            - at
            - league_points
        description: |-
          Ordering

          * `at` - At
          * `-at` - At (descending)
          * `league_points` - League points
          * `-league_points` - League points (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: search
        schema:
          type: string
      tags:
      - teams
      security:
      - token: []
      - cookieAuth: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAdjustmentList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: teams_adjustments_create
      description: Give it league points, or take some away. Refused in a season that
        has none.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustmentRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/adjustments/{adjustment}/:
    delete:
      operationId: teams_adjustments_destroy
      description: Undo an adjustment.
      parameters:
      - in: path
        name: adjustment
        schema:
          type: integer
        required: true
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/division/:
    post:
      operationId: teams_division_create
      description: Before the start, an organizer sets its division, as to overrule
        a promotion.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DivisionRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/let-in/:
    post:
      operationId: teams_let_in_create
      description: An organizer gives a waiting team a place, whatever `max_teams`
        is. After the start, it is a late team.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/reinstate/:
    post:
      operationId: teams_reinstate_create
      description: An organizer undoes a withdrawal and the forfeits that it made,
        while no later pairing depends on them.
      parameters:
      - in: query
        name: ask_first
        schema:
          type: boolean
        description: Answer 409 and change nothing if a page would ask first, as before
          canceling other matches or putting a team in two places. `detail` says why.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReinstatementRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '409':
          $ref: '#/components/responses/Error409'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/rename/:
    post:
      operationId: teams_rename_create
      description: For its players, or an organizer.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamNameRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/replace/:
    post:
      operationId: teams_replace_create
      description: An organizer changes one of its players for good.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplacementRequest'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/teams/{id}/withdraw/:
    post:
      operationId: teams_withdraw_create
      description: Before the start, this removes the entry or declines it. Later,
        unplayed matches are forfeited.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalRequest'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/tokens/:
    get:
      operationId: tokens_list
      description: Your personal tokens. Needs a session, not a token.
      parameters:
      - in: query
        name: ordering
        schema:
          type: array
          items:
            type: string
            enum:
            - -created_at
            - -name
            - created_at
            - name
        description: |-
          Ordering

          * `name` - Name
          * `-name` - Name (descending)
          * `created_at` - Created at
          * `-created_at` - Created at (descending)
        explode: false
        style: form
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: read_only
        schema:
          type: boolean
      tags:
      - tokens
      security:
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTokenList'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
    post:
      operationId: tokens_create
      description: Make a token. Needs a session, not a token.
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
        required: true
      security:
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '413':
          $ref: '#/components/responses/Error413'
        '415':
          $ref: '#/components/responses/Error415'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
  /api/v1/tokens/{id}/revoke/:
    post:
      operationId: tokens_revoke_create
      description: Revoke a token, and end the sockets that rely on it.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - tokens
      security:
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        '400':
          $ref: '#/components/responses/Error400'
        '401':
          $ref: '#/components/responses/Error401'
        '403':
          $ref: '#/components/responses/Error403'
        '404':
          $ref: '#/components/responses/Error404'
        '429':
          $ref: '#/components/responses/Error429'
        '503':
          $ref: '#/components/responses/Error503'
components:
  schemas:
    Account:
      type: object
      properties:
        username:
          type: string
          readOnly: true
        name:
          type: string
          description: What others see. Empty is the username.
          maxLength: 60
        guest:
          type: boolean
          readOnly: true
        email:
          type: string
          format: email
          description: Changing it needs a session.
          maxLength: 254
        time_zone:
          type: string
          description: Empty follows the browser.
      required:
      - guest
      - username
      example:
        username: ann
        name: Ann Lee
        guest: false
        email: ann@example.org
        time_zone: America/Chicago
    AccountRequest:
      type: object
      properties:
        name:
          type: string
          description: What others see. Empty is the username.
          maxLength: 60
        email:
          type: string
          format: email
          minLength: 1
          description: Changing it needs a session.
          maxLength: 254
        time_zone:
          type: string
          description: Empty follows the browser.
        password:
          type: string
          writeOnly: true
          minLength: 1
          description: Needed to change `email`, unless you signed in during the last
            five minutes.
      example:
        time_zone: America/Chicago
    AddBotsRequest:
      type: object
      properties:
        level:
          allOf:
          - $ref: '#/components/schemas/LevelEnum'
          default: strong
        seat:
          nullable: true
          description: |-
            Left out, all open seats.

            * `N` - North
            * `E` - East
            * `S` - South
            * `W` - West
          oneOf:
          - $ref: '#/components/schemas/SeatEnum'
          - $ref: '#/components/schemas/NullEnum'
      example:
        level: normal
    Adjustment:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
        league_points:
          type: integer
          readOnly: true
        reason:
          type: string
          readOnly: true
        at:
          type: string
          format: date-time
          readOnly: true
      required:
      - at
      - id
      - league_points
      - reason
      - team
      example:
        id: 5
        team: 7
        league_points: -2
        reason: Played with a substitute from another team.
        at: '2027-01-08T09:12:40Z'
    Aftermath:
      type: object
      properties:
        news:
          type: array
          items:
            type: string
          description: Sentences on the match and what follows.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/StandingChange'
          description: If this game finished a match outside a bracket.
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
          description: If this game finished a match.
        next_step:
          $ref: '#/components/schemas/NextStep'
        is_settled:
          type: boolean
          description: If false, ask again in a few seconds.
        is_live:
          type: boolean
          description: If true, `next_step` may change at any moment.
      required:
      - is_live
      - is_settled
      - news
      - next_step
      - ratings
      - standings
    Announcement:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: string
          readOnly: true
        author:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          readOnly: true
          nullable: true
        text:
          type: string
          readOnly: true
        pinned:
          type: boolean
          readOnly: true
          description: Shown on the league's page and its members' home pages.
        posted_at:
          type: string
          format: date-time
          readOnly: true
        edited_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        unreached:
          type: array
          items:
            type: integer
          description: The ids of the members whom the site could not mail it to.
            Only organizers see it.
      required:
      - author
      - edited_at
      - id
      - league
      - pinned
      - posted_at
      - text
      example:
        id: 5
        league: tuesday-spades
        author:
          id: 21
          name: Ann Lee
          username: ann
          bot: null
        text: We are upstairs this week.
        pinned: true
        posted_at: '2027-01-08T09:12:40Z'
        edited_at: null
    AnnouncementTextRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
        pinned:
          type: boolean
          description: Shown on the league's page and its members' home pages.
      required:
      - text
      example:
        text: We are upstairs this week.
        pinned: true
    BestOfEnum:
      enum:
      - 1
      - 3
      - 5
      type: integer
      description: |-
        * `1` - One game
        * `3` - Best of three
        * `5` - Best of five
    BidCounts:
      type: object
      description: At the live table.
      properties:
        games:
          type: integer
        hands:
          type: integer
        contracts:
          type: integer
        contracts_made:
          type: integer
        nils:
          type: integer
        nils_made:
          type: integer
      required:
      - contracts
      - contracts_made
      - games
      - hands
      - nils
      - nils_made
    BlankEnum:
      enum:
      - ''
    Bracket:
      type: object
      properties:
        division:
          type: integer
        double:
          type: boolean
        best_of:
          type: integer
        champion:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          nullable: true
        slots:
          type: array
          items:
            $ref: '#/components/schemas/BracketSlot'
      required:
      - best_of
      - champion
      - division
      - double
      - slots
      example:
        division: 1
        double: false
        best_of: 3
        champion:
          id: 7
          name: Aces
        slots:
        - key: W1.1
          part: winners
          column: 1
          name: Final
          home:
            team:
              id: 7
              name: Aces
            seed: 1
            bye: false
            won: true
          away:
            team:
              id: 8
              name: Kings
            seed: 2
            bye: false
            won: false
          match: 46
    BracketPlace:
      type: object
      properties:
        team:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          nullable: true
          description: Null for a bye, and while undecided.
        seed:
          type: integer
          nullable: true
        bye:
          type: boolean
        won:
          type: boolean
      required:
      - bye
      - seed
      - team
      - won
    BracketSlot:
      type: object
      properties:
        key:
          type: string
        part:
          $ref: '#/components/schemas/PartEnum'
        column:
          type: integer
          description: Its round within its part.
        name:
          type: string
        home:
          $ref: '#/components/schemas/BracketPlace'
        away:
          $ref: '#/components/schemas/BracketPlace'
        match:
          type: integer
          nullable: true
      required:
      - away
      - column
      - home
      - key
      - match
      - name
      - part
    BrowserKeysRequest:
      type: object
      properties:
        p256dh:
          type: string
          minLength: 1
          maxLength: 88
        auth:
          type: string
          minLength: 1
          maxLength: 24
      required:
      - auth
      - p256dh
    CancelNightRequest:
      type: object
      properties:
        date:
          type: string
          minLength: 1
          description: On the league's clock, such as 2027-01-19.
          maxLength: 40
        reason:
          type: string
          default: ''
          description: For the players, and the log.
          maxLength: 300
      required:
      - date
      example:
        date: '2027-01-20'
        reason: Snow.
    Career:
      type: object
      properties:
        games:
          type: integer
        entered:
          type: integer
          description: Of those, the league games whose scores were entered by hand.
        won:
          type: integer
        lost:
          type: integer
        form:
          type: string
          description: 'The last 10, oldest first: "WWL".'
        streak:
          type: integer
          description: Wins in a row, up to the latest game.
        best_streak:
          type: integer
        trend_window:
          type: integer
        trend:
          type: array
          items:
            $ref: '#/components/schemas/TrendPoint'
        stats:
          $ref: '#/components/schemas/HandStats'
        recent_stats:
          allOf:
          - $ref: '#/components/schemas/HandStats'
          nullable: true
          description: The last 20, once there are more.
        partners:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
          description: The 50 people met most, and then bots.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHead'
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/LeagueCareer'
          description: Those of yours in which you have a rating.
        points_lost:
          $ref: '#/components/schemas/Losses'
      required:
      - best_streak
      - entered
      - form
      - games
      - leagues
      - lost
      - opponents
      - partners
      - points_lost
      - recent_stats
      - stats
      - streak
      - trend
      - trend_window
      - won
      example:
        games: 6
        entered: 1
        won: 4
        lost: 2
        form: LWWLWW
        streak: 2
        best_streak: 2
        trend_window: 5
        trend:
        - game: 5
          at: '2027-01-07T01:40:00Z'
          win_percent: 60
        - game: 6
          at: '2027-01-14T01:35:00Z'
          win_percent: 80
        stats:
          games: 5
          hands: 44
          contracts: 40
          contracts_made: 35
          nils: 4
          nils_made: 3
          bags: 39
          bags_a_hand: 0.89
        recent_stats: null
        points_lost:
          bidding: 4.2
          play: 11.5
          games:
          - game: h3KqZ81mTf0c
            at: '2027-01-14T01:35:00Z'
            hands: 9
            bidding: 4.2
            play: 11.5
          next_to_review: Vb72pLx0Qe4n
        partners:
        - name: Aunt Mae
          username: mae
          bot: null
          won: 4
          lost: 2
        opponents:
        - name: Normal bots
          username: null
          bot: normal
          won: 4
          lost: 2
        leagues:
        - league: tuesday-spades
          member: 7
          rating: 1579
          provisional: true
          rank: 1
          rated_players: 8
          won: 1
          drawn: 0
          lost: 0
          history:
          - match: 12
            rated_table: null
            rating: 1579
    Case:
      type: object
      properties:
        report:
          $ref: '#/components/schemas/TableReport'
        about:
          $ref: '#/components/schemas/PersonAtTable'
        reporter:
          allOf:
          - $ref: '#/components/schemas/PersonAtTable'
          nullable: true
          description: Null if their account is gone, or it is about you.
        is_sealed:
          type: boolean
          description: 'You are playing: notes and watchers'' lines wait for the end.'
        note:
          type: string
          nullable: true
        outcome:
          type: string
          nullable: true
          description: The note of whoever closed it.
        chat:
          type: array
          items:
            $ref: '#/components/schemas/ReportedLine'
          description: Up to 400 lines before, and 100 after.
        lines_left_out:
          type: integer
      required:
      - about
      - chat
      - is_sealed
      - lines_left_out
      - note
      - outcome
      - report
      - reporter
      example:
        report:
          id: 3
          game: k3x9Qm2LbT7d
          about: cy
          reason: abuse
          for_operator: false
          sent_at: '2027-01-07T01:40:00Z'
          closed_at: null
        about:
          username: cy
          name: cy
          seat: E
        reporter:
          username: ann
          name: Ann Lee
          seat: N
        is_sealed: false
        note: After the third hand.
        outcome: ''
        chat:
        - username: cy
          name: cy
          seat: E
          at: '2027-01-07T01:40:00Z'
          text: Who taught you to bid?
        lines_left_out: 0
    Champion:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          description: Members.
        how:
          type: string
          description: A sentence.
        runner_up:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        won:
          type: integer
          description: Matches, with the playoffs.
        drawn:
          type: integer
        lost:
          type: integer
        games:
          type: integer
        games_won:
          type: integer
        points:
          type: integer
        matches:
          type: array
          items:
            $ref: '#/components/schemas/ChampionsMatch'
          description: Latest first.
      required:
      - drawn
      - games
      - games_won
      - how
      - lost
      - matches
      - players
      - points
      - runner_up
      - team
      - won
      example:
        team:
          id: 3
          name: Aces
        players:
        - id: 7
          name: Ann
        - id: 8
          name: Bob
        how: Beat Kings in the final, 512–340.
        runner_up:
          id: 4
          name: Kings
        won: 1
        drawn: 0
        lost: 0
        games: 1
        games_won: 1
        points: 512
        matches:
        - id: 12
          label: Final
          opponent:
            id: 4
            name: Kings
          partner: null
          result: won
          score: 512–340
    ChampionsMatch:
      type: object
      properties:
        id:
          type: integer
        label:
          type: string
        opponent:
          allOf:
          - $ref: '#/components/schemas/Named'
          description: In a mixer, North's or East's entry.
        partner:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: In a mixer, the entry of the champion's partner.
        result:
          $ref: '#/components/schemas/ResultEnum'
        score:
          type: string
          description: The champion's first. Empty for a forfeit.
      required:
      - id
      - label
      - opponent
      - partner
      - result
      - score
    CheckInRequest:
      type: object
      properties:
        partner:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: A member to ask or, if they have asked you, to accept.
        alone:
          type: boolean
          default: false
          description: Withdraws your team, so that you are drawn a partner.
      example:
        partner: 22
    ChosenTimeRequest:
      type: object
      properties:
        starts_at:
          type: string
          minLength: 1
          description: ISO 8601. With no offset, it is read on the league's clock.
          maxLength: 40
      required:
      - starts_at
      example:
        starts_at: 2027-01-07T19:30
    Claim:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        claimant:
          $ref: '#/components/schemas/MemberBrief'
        place:
          $ref: '#/components/schemas/MemberBrief'
      required:
      - claimant
      - id
      - place
      example:
        id: 2
        claimant:
          id: 23
          name: cy
          username: cy
          bot: null
        place:
          id: 22
          name: Bob Ray
          username: null
          bot: null
    ClaimDecisionRequest:
      type: object
      properties:
        approve:
          type: boolean
      required:
      - approve
      example:
        approve: true
    ClaimLinkRequest:
      type: object
      properties:
        token:
          type: string
          minLength: 1
          description: The last part of a personal link.
          maxLength: 100
      required:
      - token
      example:
        token: 5f0c2a9e41d7b3860a1c77e2
    ClosingRequest:
      type: object
      properties:
        outcome:
          type: string
          default: ''
          maxLength: 500
      example:
        outcome: Muted for a day.
    Column:
      type: object
      properties:
        key:
          type: string
          description: Such as `B`, or `Walk-ins!B` in a workbook of several sheets.
        heading:
          type: string
        samples:
          type: array
          items:
            type: string
        use:
          $ref: '#/components/schemas/UseEnum'
      required:
      - heading
      - key
      - samples
      - use
    CompanyRequest:
      type: object
      properties:
        listed:
          type: boolean
          description: Show the game in the lobby.
        admits_newcomers:
          type: boolean
          description: Let people take the bots' seats.
      example:
        admits_newcomers: true
        listed: true
    Comparison:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/PracticeOutcome'
        tried:
          $ref: '#/components/schemas/PracticeOutcome'
        gain:
          type: integer
          description: How much better the try came out, in our points less theirs.
      required:
      - gain
      - game
      - tried
    DecidedByEnum:
      enum:
      - target
      - floor
      - sets
      - hands
      - time
      - tiebreak
      - boston
      type: string
      description: |-
        * `target` - target
        * `floor` - floor
        * `sets` - sets
        * `hands` - hands
        * `time` - time
        * `tiebreak` - tiebreak
        * `boston` - boston
    Decision:
      type: object
      description: A bid or card that had an alternative.
      properties:
        hand:
          type: integer
          description: From 1.
        step:
          type: integer
          description: Within the hand. The replay shows it at `#{hand}.{step}`.
        seat:
          $ref: '#/components/schemas/SeatEnum'
        is_bid:
          type: boolean
        chosen:
          type: string
          description: Such as "QS", "3", "nil", "blind_nil" or "blind_6".
        covered:
          type: boolean
          description: A bot chose it for the seat's owner, or before they joined.
        better:
          type: string
          nullable: true
          description: As `chosen`, or "look" in place of a blind bid.
        points_lost:
          type: number
          format: double
          description: Expected, against `better`, given what the player could know.
        error:
          type: number
          format: double
          description: The standard error of `points_lost`.
        chance_lost:
          type: number
          format: double
          description: Of winning the game, in percent.
        clear:
          type: boolean
          description: The loss is beyond sampling noise, and bought no chance of
            winning.
        why:
          type: string
          nullable: true
          description: If `clear`, why `better` is better, as said to the player.
            Null in older reviews.
      required:
      - better
      - chance_lost
      - chosen
      - clear
      - covered
      - error
      - hand
      - is_bid
      - points_lost
      - seat
      - step
      - why
    DisputeRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 300
      required:
      - reason
      example:
        reason: We made our nil in the last hand, and won 540 to 512.
    DivisionRequest:
      type: object
      properties:
        division:
          type: integer
          maximum: 32
          minimum: 1
          nullable: true
          description: Null leaves it to the start.
      required:
      - division
      example:
        division: 1
    EndEnum:
      enum:
      - home
      - away
      type: string
      description: |-
        * `home` - Home
        * `away` - Away
    EndedByEnum:
      enum:
      - score
      - concession
      - walkout
      - closed
      - expired
      - practice
      type: string
      description: |-
        * `score` - Score
        * `concession` - Concession
        * `walkout` - Walkout
        * `closed` - Closed
        * `expired` - Expired
        * `practice` - Practice
    EntrantRequest:
      type: object
      description: A `member` by id or `username`, or a `name`. A name that no member
        has becomes a plain name, or a `bot`.
      properties:
        member:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        username:
          type: string
          minLength: 1
          maxLength: 60
        name:
          type: string
          minLength: 1
          maxLength: 60
        email:
          type: string
          description: Is sent the link that claims the name.
        bot:
          $ref: '#/components/schemas/LevelEnum'
    EntryRequest:
      type: object
      properties:
        name:
          type: string
          default: ''
          description: 'Default: called after its players.'
          maxLength: 60
        players:
          type: array
          items:
            $ref: '#/components/schemas/EntrantRequest'
          description: Two, or in a mixer one.
          maxItems: 2
          minItems: 1
        division:
          type: integer
          maximum: 32
          minimum: 1
      required:
      - players
      example:
        name: Aces
        players:
        - username: ann
        - name: Bob Ray
    Evidence:
      type: object
      properties:
        caution:
          type: string
          description: Show it wherever you show the counts.
        is_thin:
          type: boolean
          description: One of the four samples has so few games that luck can explain
            it.
        pairing:
          $ref: '#/components/schemas/Pairing'
        players:
          type: array
          items:
            $ref: '#/components/schemas/WithAndWithout'
        everyone_else:
          allOf:
          - $ref: '#/components/schemas/BidCounts'
          description: A game is counted once for each of its players.
      required:
      - caution
      - everyone_else
      - is_thin
      - pairing
      - players
      example:
        caution: These counts cannot show that anyone cheated, or that nobody did.
        is_thin: true
        pairing:
          member:
            id: 21
            name: Ann Lee
            username: ann
            bot: null
          other:
            id: 23
            name: cy
            username: cy
            bot: null
          as_opponents:
            played: 3
            won: 2
            lost: 1
            points_for: 1410
            points_against: 1122
            given_up: 0
            form: WLW
          as_partners:
            played: 3
            won: 2
            lost: 1
            points_for: 1410
            points_against: 1122
            given_up: 0
            form: WLW
        players:
        - member:
            id: 21
            name: Ann Lee
            username: ann
            bot: null
          together:
            results:
              played: 3
              won: 2
              lost: 1
              points_for: 1410
              points_against: 1122
              given_up: 0
              form: WLW
            stats:
              games: 3
              hands: 27
              contracts: 24
              contracts_made: 21
              nils: 3
              nils_made: 2
          apart:
            results:
              played: 3
              won: 2
              lost: 1
              points_for: 1410
              points_against: 1122
              given_up: 0
              form: WLW
            stats:
              games: 3
              hands: 27
              contracts: 24
              contracts_made: 21
              nils: 3
              nils_made: 2
        - member:
            id: 23
            name: cy
            username: cy
            bot: null
          together:
            results:
              played: 3
              won: 2
              lost: 1
              points_for: 1410
              points_against: 1122
              given_up: 0
              form: WLW
            stats:
              games: 3
              hands: 27
              contracts: 24
              contracts_made: 21
              nils: 3
              nils_made: 2
          apart:
            results:
              played: 3
              won: 2
              lost: 1
              points_for: 1410
              points_against: 1122
              given_up: 0
              form: WLW
            stats:
              games: 3
              hands: 27
              contracts: 24
              contracts_made: 21
              nils: 3
              nils_made: 2
        everyone_else:
          games: 3
          hands: 27
          contracts: 24
          contracts_made: 21
          nils: 3
          nils_made: 2
    FaceEnum:
      enum:
      - pearls
      - fedora
      - headwrap
      - beard
      - bob
      - cap
      - afro
      - cowboy
      - bun
      - shades
      - braids
      - bow-tie
      - fox
      - owl
      - cat
      - bear
      - rabbit
      - dog
      - frog
      - panda
      type: string
      description: |-
        * `pearls` - Silver curls and pearls
        * `fedora` - Fedora and gray mustache
        * `headwrap` - Head wrap and hoops
        * `beard` - White beard and glasses
        * `bob` - Black bob
        * `cap` - Ball cap
        * `afro` - Afro
        * `cowboy` - Cowboy hat
        * `bun` - Gray bun and glasses
        * `shades` - Sunglasses and goatee
        * `braids` - Red braids
        * `bow-tie` - Bow tie
        * `fox` - Fox
        * `owl` - Owl
        * `cat` - Cat
        * `bear` - Bear
        * `rabbit` - Rabbit
        * `dog` - Dog
        * `frog` - Frog
        * `panda` - Panda
    FormatEnum:
      enum:
      - round_robin
      - swiss
      - knockout
      - double_knockout
      - mixer
      type: string
      description: |-
        * `round_robin` - Round robin
        * `swiss` - Swiss
        * `knockout` - Single elimination
        * `double_knockout` - Double elimination
        * `mixer` - Mixer
    FreeRatedSeatRequest:
      type: object
      properties:
        member:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: Left out, you.
      example:
        member: 23
    FreeSeatRequest:
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/SeatEnum'
        name:
          type: string
          minLength: 1
          description: Whom you take to be in it. Anyone else is left alone.
          maxLength: 60
      required:
      - seat
      example:
        seat: E
        name: Echo
    Game:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        url:
          type: string
          readOnly: true
        commitment:
          type: string
          readOnly: true
        rules:
          $ref: '#/components/schemas/Rules'
        status:
          $ref: '#/components/schemas/GameStatusEnum'
        seats:
          allOf:
          - $ref: '#/components/schemas/Seats'
          readOnly: true
        turn_seconds:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
        bot_delay_ms:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        hosted:
          type: boolean
          description: Made by a league, not by a player.
        listed:
          type: boolean
          description: Shown in the lobby.
        admits_newcomers:
          type: boolean
          description: People may take the bots' seats, even under way.
        created_at:
          type: string
          format: date-time
        started_at:
          type: string
          format: date-time
          nullable: true
        finished_at:
          type: string
          format: date-time
          nullable: true
        winner:
          nullable: true
          readOnly: true
          oneOf:
          - $ref: '#/components/schemas/GameWinnerEnum'
          - $ref: '#/components/schemas/NullEnum'
        ended_by:
          nullable: true
          readOnly: true
          oneOf:
          - $ref: '#/components/schemas/EndedByEnum'
          - $ref: '#/components/schemas/NullEnum'
        points:
          allOf:
          - $ref: '#/components/schemas/Points'
          nullable: true
          readOnly: true
          description: Null until the end.
        practice_of:
          allOf:
          - $ref: '#/components/schemas/PracticeOf'
          nullable: true
          readOnly: true
          description: For a practice table, the position that it tries again.
      required:
      - commitment
      - ended_by
      - id
      - points
      - practice_of
      - rules
      - seats
      - status
      - url
      - winner
      example:
        id: h3KqZ81mTf0c
        url: https://spades.example.org/games/h3KqZ81mTf0c/
        commitment: 9b1e5c03d7a84f6e2c90b35a718d4e6f0a2c8b7d59e13f46a0c7d2b8e5f19a34
        rules:
          preset: standard
          target: 500
        status: waiting
        seats:
          N:
            name: Nib
            username: null
            bot: strong
            guest: false
          E: null
          S:
            name: Ann Lee
            username: ann
            bot: null
            guest: false
          W: null
        turn_seconds: 30
        bot_delay_ms: 700
        hosted: false
        listed: false
        admits_newcomers: false
        created_at: '2027-01-07T00:58:02Z'
        started_at: null
        finished_at: null
        winner: null
        ended_by: null
        points: null
        practice_of: null
    GameLosses:
      type: object
      properties:
        game:
          type: string
        at:
          type: string
          format: date-time
        hands:
          type: integer
          description: Those in which you made a decision of your own.
        bidding:
          type: number
          format: double
        play:
          type: number
          format: double
      required:
      - at
      - bidding
      - game
      - hands
      - play
    GameResult:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        decided_by:
          nullable: true
          description: |-
            If by the score.

            * `target` - target
            * `floor` - floor
            * `sets` - sets
            * `hands` - hands
            * `time` - time
            * `tiebreak` - tiebreak
            * `boston` - boston
          oneOf:
          - $ref: '#/components/schemas/DecidedByEnum'
          - $ref: '#/components/schemas/NullEnum'
        race:
          type: array
          items:
            $ref: '#/components/schemas/Points'
          readOnly: true
          description: The points after each hand.
        league:
          allOf:
          - $ref: '#/components/schemas/Aftermath'
          nullable: true
        practice:
          allOf:
          - $ref: '#/components/schemas/Comparison'
          nullable: true
          description: For a practice table whose hand was played out.
      required:
      - decided_by
      - game
      - league
      - practice
      - race
      example:
        game:
          id: h3KqZ81mTf0c
          url: https://spades.example.org/games/h3KqZ81mTf0c/
          commitment: 9b1e5c03d7a84f6e2c90b35a718d4e6f0a2c8b7d59e13f46a0c7d2b8e5f19a34
          rules:
            preset: standard
            target: 500
          status: finished
          seats:
            N:
              name: Nib
              username: null
              bot: strong
              guest: false
            E: null
            S:
              name: Ann Lee
              username: ann
              bot: null
              guest: false
            W: null
          turn_seconds: 30
          bot_delay_ms: 700
          hosted: true
          listed: false
          admits_newcomers: false
          created_at: '2027-01-07T00:58:02Z'
          started_at: null
          finished_at: null
          winner: NS
          ended_by: score
          points:
            NS: 262
            EW: 81
          practice_of: null
        decided_by: target
        race:
        - NS: 141
          EW: 40
        - NS: 262
          EW: 81
        league:
          news:
          - Aces wins the match, 262–81.
          standings:
          - side: NS
            name: Aces
            rank: 1
            rank_before: 3
            record: 4–1
          ratings:
          - seat: S
            name: Ann
            rating: 1612
            change: 41
            provisional: false
          next_step:
            label: Your next match
            url: https://spades.example.org/matches/18/
            is_post: false
            note: Round 6 vs. Kings
            at: '2027-01-14T01:00:00Z'
          is_settled: true
          is_live: false
        practice: null
    GameScoreRequest:
      type: object
      properties:
        home:
          type: integer
          maximum: 99999
          minimum: -99999
        away:
          type: integer
          maximum: 99999
          minimum: -99999
        winner:
          nullable: true
          description: |-
            Only where it is not the higher score.

            * `home` - Home
            * `away` - Away
          oneOf:
          - $ref: '#/components/schemas/EndEnum'
          - $ref: '#/components/schemas/NullEnum'
      required:
      - away
      - home
    GameStatusEnum:
      enum:
      - waiting
      - playing
      - finished
      type: string
      description: |-
        * `waiting` - waiting
        * `playing` - playing
        * `finished` - finished
    GameTally:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        lost:
          type: integer
        points_for:
          type: integer
        points_against:
          type: integer
        given_up:
          type: integer
          description: Those that ended by a concession or a walkout.
        form:
          type: string
          description: 'The last ten, oldest first: "WWL".'
      required:
      - form
      - given_up
      - lost
      - played
      - points_against
      - points_for
      - won
    GameWinnerEnum:
      enum:
      - NS
      - EW
      type: string
      description: |-
        * `NS` - NS
        * `EW` - EW
    Guest:
      type: object
      properties:
        username:
          type: string
          readOnly: true
          description: Made up by the site.
        name:
          type: string
          description: What other players see. It need not be unique.
          maxLength: 60
      required:
      - name
      - username
      example:
        username: guest-5f0c2a91be47
        name: Aunt Mae
    GuestRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          description: What other players see. It need not be unique.
          maxLength: 60
      required:
      - name
      example:
        name: Aunt Mae
    HandStats:
      type: object
      description: Games at the live table that had a winner and at least one hand.
      properties:
        games:
          type: integer
        hands:
          type: integer
        contracts:
          type: integer
          description: Hands in which your side had a bid, and you did not bid nil.
        contracts_made:
          type: integer
          description: Those in which your side made its bid.
        nils:
          type: integer
        nils_made:
          type: integer
        bags:
          type: integer
          description: Your side's.
        bags_a_hand:
          type: number
          format: double
          nullable: true
      required:
      - bags
      - bags_a_hand
      - contracts
      - contracts_made
      - games
      - hands
      - nils
      - nils_made
    HeadToHead:
      type: object
      properties:
        name:
          type: string
        username:
          type: string
          nullable: true
        bot:
          type: string
          nullable: true
          description: A level. All bots of one level are one row.
        won:
          type: integer
          description: Games that you won.
        lost:
          type: integer
      required:
      - bot
      - lost
      - name
      - username
      - won
    ImportRequest:
      type: object
      properties:
        file:
          type: string
          format: binary
          description: A sign-up sheet, as CSV or .xlsx.
        text:
          type: string
          minLength: 1
          description: 'In place of `file`: CSV, or a team or a player on each line.'
        columns:
          type: object
          additionalProperties:
            type: string
            enum:
            - ignore
            - team
            - player_1
            - last_name_1
            - email_1
            - player_2
            - last_name_2
            - email_2
            - players
            - group
            - seed
            - division
            - paid
          description: What to take columns for, by `key` or heading. The rest stay
            as read, so `{}` confirms a guess.
        heading_rows:
          type: array
          items:
            type: integer
            minimum: 0
          description: 'The row of headings in each of the preview''s `sheets`, or
            0 for none. Default: as found.'
          maxItems: 12
        leave_out:
          type: array
          items:
            type: string
            minLength: 1
          description: The `key`s of rows to skip.
          maxItems: 1024
        skip_errors:
          type: boolean
          default: false
          description: Import the rows that have no error.
      example:
        text: |-
          Team,Players
          Aces,Ann Lee & Bob Ray
        columns:
          B: players
    Imported:
      type: object
      properties:
        teams:
          type: array
          items:
            $ref: '#/components/schemas/Team'
          description: The new ones.
        players:
          type: array
          items:
            $ref: '#/components/schemas/MemberBrief'
          description: Those who are now looking for a partner.
        notes:
          type: array
          items:
            type: string
          description: What is left out, skipped or counted once.
      required:
      - notes
      - players
      - teams
      example:
        teams:
        - id: 7
          name: Aces
          season: 3
          status: active
          voided: false
          division: 1
          former_division: null
          seed: 1
          players:
          - id: 21
            name: Ann Lee
            username: ann
            bot: null
          - id: 22
            name: Bob Ray
            username: null
            bot: null
          named_after_players: false
          waiting_place: null
        players: []
        notes:
        - 'Row 3: Kings is already entered.'
    JoinRequest:
      type: object
      properties:
        invite:
          type: string
          default: ''
          description: For a private league.
          maxLength: 100
        name:
          type: string
          default: ''
          description: Left out, your display name.
          maxLength: 60
      example:
        invite: 5f0c2a9e41d7b3860a1c77e2
    KeptMatch:
      type: object
      properties:
        pad:
          allOf:
          - $ref: '#/components/schemas/Pad'
          description: The game in hand, or the last one. Home sits NS.
        game:
          type: integer
          description: Which game of the match the pad is.
        is_won:
          type: boolean
          description: The pads hold a whole result, which may be a draw.
        is_sent:
          type: boolean
          description: The match holds that result.
        counts:
          type: boolean
          description: It is final, and not waiting to be confirmed.
        revision:
          type: integer
          description: The match's, to send with the result.
        secret:
          type: string
        link:
          type: string
          description: What the sheet's QR code holds.
      required:
      - counts
      - game
      - is_sent
      - is_won
      - link
      - pad
      - revision
      - secret
      example:
        pad:
          hands:
          - NS:
              points: 150
              contract: 5
              is_set: false
              bags: 0
              contract_points: 50
              bag_points: 0
              bag_penalty: 0
              nil_points: 100
              adjustment: 0
              blind: false
              total:
                points: 150
                bags: 0
            EW:
              points: 71
              contract: 7
              is_set: false
              bags: 1
              contract_points: 70
              bag_points: 1
              bag_penalty: 0
              nil_points: 0
              adjustment: 0
              blind: false
              total:
                points: 71
                bags: 1
          score:
            NS:
              points: 150
              bags: 0
            EW:
              points: 71
              bags: 1
          winner: null
          id: r7Tq2mXb9Lc4
          url: https://spades.example.org/pads/r7Tq2mXb9Lc4/
          key: V3nA8kWz0pYd5sHj1uEg6B
          names:
            N: Ann
            S: Bo
            E: Cy
            W: Di
            NS: Ann & Bo
            EW: Cy & Di
          rules:
            preset: standard
            target: 500
          written:
          - bids:
              N: nil
              S: 5
              EW: 7
            tricks:
              N: 0
              S: 5
              EW: 8
          bids: {}
          blind: null
          bids_itself: false
          blind_bids:
            NS: []
            EW: []
          closed: null
          revision: 2
          updated_at: '2027-01-07T01:09:30Z'
          expires_at: '2028-01-07T01:09:30Z'
        game: 1
        is_won: false
        is_sent: false
        counts: false
        revision: 4
        secret: 4f1c9a07be52d8e3a6b0
        link: https://spades.example.org/matches/40/pad/4f1c9a07be52d8e3a6b0/
    LeaderboardRow:
      type: object
      properties:
        rank:
          type: integer
          description: By points, then titles. Those who are level on both share one.
        member:
          $ref: '#/components/schemas/MemberBrief'
        points:
          type: integer
        titles:
          type: integer
        played:
          type: integer
          description: Seasons and nights.
        best_place:
          type: integer
      required:
      - best_place
      - member
      - played
      - points
      - rank
      - titles
      example:
        rank: 1
        member:
          id: 21
          name: Ann Lee
          username: ann
          bot: null
        points: 84
        titles: 3
        played: 9
        best_place: 1
    League:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          readOnly: true
        description:
          type: string
          readOnly: true
        visibility:
          allOf:
          - $ref: '#/components/schemas/VisibilityEnum'
          readOnly: true
        time_zone:
          type: string
          readOnly: true
        rules:
          $ref: '#/components/schemas/Rules'
        set_phrases_only:
          type: boolean
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        role:
          type: string
          nullable: true
          readOnly: true
          description: 'Yours: `organiser`, `member`, or null.'
        invite:
          type: string
          description: Only organizers see it.
        invite_url:
          type: string
          description: Only organizers see it.
        color:
          type: string
          readOnly: true
          description: 'Such as #1a5fb0. Blank is the site''s own green.'
        venue:
          type: string
          readOnly: true
          description: Where its in-person seasons are played.
      required:
      - color
      - created_at
      - description
      - name
      - role
      - rules
      - set_phrases_only
      - slug
      - time_zone
      - venue
      - visibility
      example:
        name: Tuesday Spades
        visibility: public
        time_zone: America/New_York
        slug: tuesday-spades
        description: ''
        rules:
          preset: standard
          target: 500
        set_phrases_only: false
        color: '#1a5fb0'
        venue: The Anchor, 12 Harbor Street
        created_at: '2026-12-01T18:04:11Z'
        role: member
    LeagueCareer:
      type: object
      properties:
        league:
          type: string
        member:
          type: integer
        rating:
          type: integer
        provisional:
          type: boolean
        rank:
          type: integer
          description: By rating.
        rated_players:
          type: integer
        won:
          type: integer
          description: Matches.
        drawn:
          type: integer
        lost:
          type: integer
        history:
          type: array
          items:
            $ref: '#/components/schemas/RatingPoint'
          description: After each match and rated table.
      required:
      - drawn
      - history
      - league
      - lost
      - member
      - provisional
      - rank
      - rated_players
      - rating
      - won
    LeaguePoints:
      type: object
      description: Taking a forfeit or a bye earns a win with every game won; giving
        one earns nothing.
      properties:
        win:
          type: integer
          minimum: -10
          maximum: 100
          default: 0
        draw:
          type: integer
          minimum: -10
          maximum: 100
          default: 0
        loss:
          type: integer
          minimum: -10
          maximum: 100
          default: 0
        game_won:
          type: integer
          minimum: -10
          maximum: 100
          default: 0
      additionalProperties: false
    LeagueRecord:
      type: object
      properties:
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        partners:
          type: array
          items:
            $ref: '#/components/schemas/Partnership'
        hands:
          type: integer
          description: At the live table, as are the figures after it.
        contracts:
          type: integer
        contracts_made:
          type: integer
        nils:
          type: integer
        nils_made:
          type: integer
        bags_a_hand:
          type: number
          format: double
          nullable: true
      required:
      - bags_a_hand
      - contracts
      - contracts_made
      - drawn
      - hands
      - lost
      - nils
      - nils_made
      - partners
      - won
      example:
        won: 1
        drawn: 0
        lost: 0
        partners:
        - partner:
            id: 22
            name: Bob Ray
            username: null
            bot: null
          won: 1
          drawn: 0
          lost: 0
        hands: 8
        contracts: 8
        contracts_made: 7
        nils: 1
        nils_made: 1
        bags_a_hand: 0.75
    LeagueSettingsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        description:
          type: string
        visibility:
          $ref: '#/components/schemas/VisibilityEnum'
        time_zone:
          type: string
          minLength: 1
          description: Such as America/New_York.
          maxLength: 64
        rules:
          $ref: '#/components/schemas/Rules'
        set_phrases_only:
          type: boolean
        color:
          type: string
          description: 'Such as #1a5fb0. Blank is the site''s own green.'
          maxLength: 7
        venue:
          type: string
          description: Where its in-person seasons are played.
          maxLength: 120
      required:
      - name
      example:
        name: Tuesday Spades
        visibility: public
        time_zone: America/New_York
    LegsEnum:
      enum:
      - 1
      - 2
      type: integer
      description: |-
        * `1` - Once
        * `2` - Twice
    LevelEnum:
      enum:
      - easy
      - normal
      - strong
      type: string
      description: |-
        * `easy` - Easy
        * `normal` - Normal
        * `strong` - Strong
    LineUp:
      type: object
      properties:
        N:
          $ref: '#/components/schemas/MemberBrief'
        E:
          $ref: '#/components/schemas/MemberBrief'
        S:
          $ref: '#/components/schemas/MemberBrief'
        W:
          $ref: '#/components/schemas/MemberBrief'
      required:
      - E
      - N
      - S
      - W
    LiveGame:
      type: object
      properties:
        id:
          type: string
      required:
      - id
      example:
        id: h3KqZ81mTf0c
    LogEntry:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        at:
          type: string
          format: date-time
          readOnly: true
        actor:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          nullable: true
        text:
          type: string
        reason:
          type: string
          readOnly: true
        is_ruling:
          type: boolean
          readOnly: true
        match:
          type: integer
          readOnly: true
          nullable: true
      required:
      - actor
      - at
      - id
      - is_ruling
      - match
      - reason
      - text
      example:
        id: 51
        at: '2027-01-08T09:12:40Z'
        actor:
          id: 24
          name: di
          username: di
          bot: null
        text: 'Ruling: Aces won Aces vs. Kings by forfeit.'
        reason: The away team did not come.
        is_ruling: true
        match: 40
    Losses:
      type: object
      description: Points clearly lost a hand, by the reviews of your games.
      properties:
        bidding:
          type: number
          format: double
          nullable: true
          description: Over `games`. Null with none.
        play:
          type: number
          format: double
          nullable: true
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameLosses'
          description: The latest 30 that were reviewed, oldest first.
        next_to_review:
          type: string
          nullable: true
          description: Your latest game with no review.
      required:
      - bidding
      - games
      - next_to_review
      - play
    Match:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        round:
          type: integer
        label:
          type: string
          readOnly: true
          description: Such as "Round 3" or "Semifinal".
        playoff:
          type: boolean
        division:
          type: integer
          readOnly: true
        table_number:
          type: integer
          readOnly: true
          nullable: true
        best_of:
          type: integer
          readOnly: true
        home:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          description: Sits North and South. In a mixer, North's entry.
        away:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          description: In a mixer, East's entry.
        line_up:
          $ref: '#/components/schemas/LineUp'
        starts_at:
          type: string
          format: date-time
          readOnly: true
        status:
          allOf:
          - $ref: '#/components/schemas/MatchStatusEnum'
          readOnly: true
        outcome:
          type: string
          nullable: true
          readOnly: true
          description: 'Once final: played, forfeit or double_forfeit. Played with
            no winner is a draw.'
        winner:
          type: integer
          readOnly: true
          nullable: true
        home_points:
          type: integer
          readOnly: true
        away_points:
          type: integer
          readOnly: true
        games:
          type: array
          items:
            $ref: '#/components/schemas/MatchGame'
        live_game:
          type: string
          nullable: true
        report:
          allOf:
          - $ref: '#/components/schemas/Report'
          nullable: true
          readOnly: true
          description: A result that does not count yet.
        proposed_times:
          type: array
          items:
            $ref: '#/components/schemas/ProposedTime'
        grace_ends_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        forfeit_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        revision:
          type: integer
          readOnly: true
          description: Rises with every change to it or its pads, but not with reminders
            or going overdue.
        plays_every_game:
          type: boolean
          readOnly: true
          description: All `best_of` are played, and it can be drawn.
        home_partner:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          nullable: true
          description: In a mixer, South's entry.
        away_partner:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          nullable: true
          description: In a mixer, West's entry.
      required:
      - away
      - away_partner
      - away_points
      - best_of
      - division
      - forfeit_at
      - games
      - grace_ends_at
      - home
      - home_partner
      - home_points
      - id
      - label
      - line_up
      - live_game
      - outcome
      - playoff
      - plays_every_game
      - proposed_times
      - report
      - revision
      - round
      - season
      - starts_at
      - status
      - table_number
      - winner
      example:
        id: 40
        season: 3
        round: 1
        label: Round 1
        playoff: false
        division: 1
        table_number: null
        best_of: 1
        home:
          id: 7
          name: Aces
        away:
          id: 8
          name: Kings
        line_up:
          N:
            id: 21
            name: Ann Lee
            username: ann
            bot: null
          S:
            id: 22
            name: Bob Ray
            username: null
            bot: null
          E:
            id: 23
            name: cy
            username: cy
            bot: null
          W:
            id: 24
            name: di
            username: di
            bot: null
        starts_at: '2027-01-07T01:00:00Z'
        status: final
        outcome: played
        winner: 7
        home_points: 512
        away_points: 340
        games:
        - id: null
          home: 512
          away: 340
          winner: home
          ended_by: score
          line_up:
            N:
              id: 21
              name: Ann Lee
              username: ann
              bot: null
            S:
              id: 22
              name: Bob Ray
              username: null
              bot: null
            E:
              id: 23
              name: cy
              username: cy
              bot: null
            W:
              id: 24
              name: di
              username: di
              bot: null
        live_game: null
        report: null
        proposed_times: []
        revision: 4
        plays_every_game: false
        home_partner: null
        away_partner: null
        grace_ends_at: '2027-01-07T01:15:00Z'
        forfeit_at: null
    MatchGame:
      type: object
      properties:
        id:
          type: string
          nullable: true
          description: Null unless played at the live table.
        home:
          type: integer
          readOnly: true
        away:
          type: integer
          readOnly: true
        winner:
          allOf:
          - $ref: '#/components/schemas/EndEnum'
          readOnly: true
        ended_by:
          type: string
          readOnly: true
        line_up:
          allOf:
          - $ref: '#/components/schemas/LineUp'
          description: Who played this game, whoever has taken their seats since.
      required:
      - away
      - ended_by
      - home
      - id
      - line_up
      - winner
    MatchPad:
      type: object
      properties:
        id:
          type: string
          description: Read the hands at `pads/{id}/`.
        url:
          type: string
          readOnly: true
          description: The read-only page.
        game:
          type: integer
        set_aside:
          type: boolean
          readOnly: true
          description: A ruling has been made since it was begun.
      required:
      - game
      - id
      - set_aside
      - url
      example:
        id: r7Tq2mXb9Lc4
        url: https://spades.example.org/pads/r7Tq2mXb9Lc4/
        game: 1
        set_aside: false
    MatchStatusEnum:
      enum:
      - scheduled
      - overdue
      - reported
      - disputed
      - final
      - void
      type: string
      description: |-
        * `scheduled` - Scheduled
        * `overdue` - Overdue
        * `reported` - Reported
        * `disputed` - Disputed
        * `final` - Final
        * `void` - Void
    Member:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        username:
          type: string
          readOnly: true
          nullable: true
        bot:
          type: string
          nullable: true
          readOnly: true
          description: A bot's level.
        league:
          type: string
          readOnly: true
        is_organiser:
          type: boolean
          readOnly: true
        status:
          allOf:
          - $ref: '#/components/schemas/MemberStatusEnum'
          readOnly: true
        joined_at:
          type: string
          format: date-time
          readOnly: true
        claim_url:
          type: string
          nullable: true
          readOnly: true
          description: A plain name's personal link. Only organizers see it.
      required:
      - bot
      - claim_url
      - id
      - is_organiser
      - joined_at
      - league
      - name
      - status
      - username
      example:
        id: 21
        name: Ann Lee
        username: ann
        bot: null
        league: tuesday-spades
        is_organiser: false
        status: active
        joined_at: '2026-12-02T09:30:00Z'
        claim_url: null
    MemberBrief:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        username:
          type: string
          readOnly: true
          nullable: true
        bot:
          type: string
          nullable: true
          readOnly: true
          description: A bot's level.
      required:
      - bot
      - id
      - name
      - username
      example:
        id: 21
        name: Ann Lee
        username: ann
        bot: null
    MemberNameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
      example:
        name: Ann Lee
    MemberRoleRequest:
      type: object
      properties:
        is_organiser:
          type: boolean
      required:
      - is_organiser
      example:
        is_organiser: true
    MemberStatusEnum:
      enum:
      - active
      - left
      - banned
      type: string
      description: |-
        * `active` - Active
        * `left` - Left
        * `banned` - Banned
    Named:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    NewAdjustmentRequest:
      type: object
      properties:
        league_points:
          type: integer
          maximum: 1000
          minimum: -1000
          description: Below zero takes them away.
        reason:
          type: string
          minLength: 1
          description: Anyone who sees the standings sees it.
          maxLength: 300
      required:
      - league_points
      - reason
      example:
        league_points: -2
        reason: Played with a substitute from another team.
    NewGameRequest:
      type: object
      properties:
        listed:
          type: boolean
          description: Show the game in the lobby.
        admits_newcomers:
          type: boolean
          description: Let people take the bots' seats.
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          allOf:
          - $ref: '#/components/schemas/SeatingRequest'
          description: A seat left out is open. With no `seats`, you sit South.
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
          description: Null is no clock. Left out, it is 30; or no clock, against
            three bots.
        bot_delay_ms:
          type: integer
          maximum: 10000
          minimum: 0
      example:
        rules:
          preset: quick
        seats:
          S:
            username: ann
          N:
            bot: strong
          E: null
    NewMatchRequest:
      type: object
      properties:
        home:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: A team's id.
        away:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        round:
          type: integer
          maximum: 2500
          minimum: 1
          description: Its number. The one after the last adds a round.
      required:
      - away
      - home
      - round
      example:
        home: 7
        away: 8
        round: 4
    NewRatedTableRequest:
      type: object
      properties:
        seats:
          allOf:
          - $ref: '#/components/schemas/RatedSeatingRequest'
          description: Members' ids. If yours is not one, you sit South.
      example:
        seats:
          N: 23
    NewReportRequest:
      type: object
      properties:
        about:
          type: string
          minLength: 1
          description: A username.
          maxLength: 60
        reason:
          $ref: '#/components/schemas/ReportReasonEnum'
        note:
          type: string
          default: ''
          maxLength: 500
      required:
      - about
      - reason
      example:
        about: cy
        reason: abuse
        note: After the third hand.
    NewSanctionRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/SanctionKindEnum'
        hours:
          type: integer
          maximum: 8760
          minimum: 1
        reason:
          type: string
          minLength: 1
          maxLength: 300
      required:
      - hours
      - kind
      - reason
      example:
        kind: mute
        hours: 24
        reason: Name-calling in the chat.
    NewSiteSanctionRequest:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/SanctionKindEnum'
        hours:
          type: integer
          maximum: 8760
          minimum: 1
        reason:
          type: string
          minLength: 1
          maxLength: 300
        username:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - hours
      - kind
      - reason
      - username
      example:
        username: cy
        kind: mute
        hours: 24
        reason: Name-calling in the chat.
    NewTimeRequest:
      type: object
      properties:
        starts_at:
          type: string
          minLength: 1
          description: ISO 8601. With no offset, it is read on the league's clock.
          maxLength: 40
        reason:
          type: string
          default: ''
          maxLength: 300
      required:
      - starts_at
      example:
        starts_at: 2027-01-09T14:00
        reason: The hall is closed on Wednesday.
    NewToken:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 60
        read_only:
          type: boolean
        created_at:
          type: string
          format: date-time
          readOnly: true
        token:
          type: string
          readOnly: true
          description: Shown only this once.
      required:
      - created_at
      - id
      - name
      - token
      example:
        id: 4
        name: Club website
        read_only: true
        created_at: '2026-12-01T18:04:11Z'
        token: spl_…
    NextSeasonRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        first_round:
          type: string
          minLength: 1
          description: 'Wall time in the league''s zone: 2027-01-06T20:00.'
          maxLength: 40
      required:
      - first_round
      - name
      example:
        name: Summer
        first_round: 2027-06-02T20:00
    NextStep:
      type: object
      properties:
        label:
          type: string
        url:
          type: string
          readOnly: true
          description: A page.
        is_post:
          type: boolean
          description: A form posts to it. The API has `matches/{id}/game/` for that.
        note:
          type: string
        at:
          type: string
          format: date-time
          nullable: true
          description: When your next match is.
      required:
      - at
      - is_post
      - label
      - note
      - url
    Night:
      type: object
      properties:
        date:
          type: string
          format: date
          description: On the league's clock.
        is_skipped:
          type: boolean
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/NightRound'
      required:
      - date
      - is_skipped
      - rounds
    NightRound:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
        starts_at:
          type: string
          format: date-time
        is_playoff:
          type: boolean
        is_made:
          type: boolean
          readOnly: true
          description: False until the start, or until playoffs are drawn.
      required:
      - is_made
      - is_playoff
      - name
      - number
      - starts_at
    Notice:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        at:
          type: string
          format: date-time
          readOnly: true
        league:
          type: string
        kind:
          allOf:
          - $ref: '#/components/schemas/NoticeKindEnum'
          readOnly: true
        title:
          type: string
          readOnly: true
        text:
          type: string
          readOnly: true
        url:
          type: string
        read:
          type: boolean
          readOnly: true
      required:
      - at
      - id
      - kind
      - league
      - read
      - text
      - title
      - url
      example:
        id: 90
        at: '2027-01-08T09:12:40Z'
        league: tuesday-spades
        kind: ruling
        title: 'Ruling: Aces vs. Kings'
        text: 'Aces won Aces vs. Kings by forfeit. Reason: The away team did not come.'
        url: https://spades.example.org/matches/40/
        read: false
    NoticeKindEnum:
      enum:
      - invitation
      - schedule
      - proposal
      - reminder
      - result
      - ruling
      - decision
      - announcement
      - check_in
      type: string
      description: |-
        * `invitation` - Invitations and changes to my team
        * `schedule` - New matches and changes of time
        * `proposal` - Times that my opponents propose
        * `reminder` - Reminders a day and an hour before a match
        * `result` - Results to confirm, and no-show warnings
        * `ruling` - Rulings on my matches
        * `decision` - Decisions that wait for me as an organizer
        * `announcement` - Announcements from organizers
        * `check_in` - Check-in opening for a tournament
    NullEnum:
      enum:
      - null
    Outlook:
      type: object
      properties:
        teams:
          type: integer
        nights:
          type: array
          items:
            $ref: '#/components/schemas/Night'
        regular_ends_at:
          type: string
          format: date-time
          nullable: true
          description: The last round before any playoffs.
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: The last round of all.
        matches_each:
          type: array
          items:
            type: integer
          nullable: true
          description: 'Before a round robin starts: the fewest and the most that
            a team will play.'
        problem:
          type: string
          description: Why it could not start with these teams, or empty.
      required:
      - ends_at
      - matches_each
      - nights
      - problem
      - regular_ends_at
      - teams
      example:
        teams: 2
        nights:
        - date: '2027-01-06'
          is_skipped: false
          rounds:
          - number: 1
            name: Round 1
            starts_at: '2027-01-07T01:00:00Z'
            is_playoff: false
            is_made: false
        regular_ends_at: '2027-01-07T01:00:00Z'
        ends_at: '2027-01-07T01:00:00Z'
        matches_each:
        - 1
        - 1
        problem: ''
    OwnSanction:
      type: object
      properties:
        id:
          type: integer
        kind:
          $ref: '#/components/schemas/SanctionKindEnum'
        reason:
          type: string
        given_at:
          type: string
          format: date-time
        until:
          type: string
          format: date-time
        lifted_at:
          type: string
          format: date-time
          nullable: true
          description: When it was lifted, or another took its place.
        is_in_force:
          type: boolean
        league:
          type: string
          nullable: true
          readOnly: true
          description: Null if it is the operator's.
      required:
      - given_at
      - id
      - is_in_force
      - kind
      - league
      - lifted_at
      - reason
      - until
      example:
        id: 2
        kind: mute
        reason: Name-calling in the chat.
        given_at: '2027-01-07T01:40:00Z'
        until: '2027-01-08T01:40:00Z'
        lifted_at: null
        is_in_force: true
        league: tuesday-spades
    Pad:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
        score:
          $ref: '#/components/schemas/SheetScores'
        winner:
          type: string
          pattern: ^(NS|EW)$
          nullable: true
        id:
          type: string
        url:
          type: string
          description: The read-only page.
        key:
          type: string
          nullable: true
          description: Null unless the pad was reached by its key.
        names:
          $ref: '#/components/schemas/PadNames'
        rules:
          $ref: '#/components/schemas/Rules'
        written:
          allOf:
          - $ref: '#/components/schemas/PaperHands'
          description: The hands as entered. `hands` scores them, up to the end of
            the game.
        bids:
          allOf:
          - $ref: '#/components/schemas/PaperBids'
          description: Those of the hand being played, or empty.
        blind:
          type: string
          pattern: ^(NS|EW)$
          nullable: true
          description: The side that bid that hand blind.
        bids_itself:
          type: boolean
          description: The next hand has no bids.
        blind_bids:
          allOf:
          - $ref: '#/components/schemas/PadBlindBids'
          description: What each side may bid blind in the next hand.
        closed:
          type: string
          nullable: true
          description: Why a match's pad takes no more writing.
        revision:
          type: integer
          description: Rises with every change. Send it back as `?revision=`.
        updated_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          nullable: true
      required:
      - bids
      - bids_itself
      - blind
      - blind_bids
      - closed
      - expires_at
      - hands
      - id
      - key
      - names
      - revision
      - rules
      - score
      - updated_at
      - url
      - winner
      - written
      example:
        hands:
        - NS:
            points: 150
            contract: 5
            is_set: false
            bags: 0
            contract_points: 50
            bag_points: 0
            bag_penalty: 0
            nil_points: 100
            adjustment: 0
            blind: false
            total:
              points: 150
              bags: 0
          EW:
            points: 71
            contract: 7
            is_set: false
            bags: 1
            contract_points: 70
            bag_points: 1
            bag_penalty: 0
            nil_points: 0
            adjustment: 0
            blind: false
            total:
              points: 71
              bags: 1
        score:
          NS:
            points: 150
            bags: 0
          EW:
            points: 71
            bags: 1
        winner: null
        id: r7Tq2mXb9Lc4
        url: https://spades.example.org/pads/r7Tq2mXb9Lc4/
        key: V3nA8kWz0pYd5sHj1uEg6B
        names:
          N: Ann
          S: Bo
          E: Cy
          W: Di
          NS: Ann & Bo
          EW: Cy & Di
        rules:
          preset: standard
          target: 500
        written:
        - bids:
            N: nil
            S: 5
            EW: 7
          tricks:
            N: 0
            S: 5
            EW: 8
        bids: {}
        blind: null
        bids_itself: false
        blind_bids:
          NS: []
          EW: []
        closed: null
        revision: 2
        updated_at: '2027-01-07T01:09:30Z'
        expires_at: '2028-01-07T01:09:30Z'
    PadBidsRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        bids:
          $ref: '#/components/schemas/PaperBids'
        blind:
          type: string
          pattern: ^(NS|EW)$
          nullable: true
          description: The side whose team bid is blind.
      required:
      - bids
      example:
        bids:
          N: nil
          S: 5
          EW: 7
    PadBlindBids:
      type: object
      properties:
        NS:
          type: array
          items:
            type: integer
        EW:
          type: array
          items:
            type: integer
      required:
      - EW
      - NS
    PadNames:
      type: object
      properties:
        N:
          type: string
        E:
          type: string
        S:
          type: string
        W:
          type: string
        NS:
          type: string
        EW:
          type: string
      required:
      - E
      - EW
      - N
      - NS
      - S
      - W
    PadPlayersRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        N:
          type: string
          maxLength: 60
        E:
          type: string
          maxLength: 60
        S:
          type: string
          maxLength: 60
        W:
          type: string
          maxLength: 60
    PadSetupRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        names:
          $ref: '#/components/schemas/PadPlayersRequest'
        rules:
          $ref: '#/components/schemas/Rules'
      example:
        names:
          N: Ann
          S: Bo
          E: Cy
          W: Di
        rules:
          preset: classic
    PaginatedAdjustmentList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
    PaginatedAnnouncementList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
    PaginatedBracketList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Bracket'
    PaginatedGameList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedLeaderboardRowList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeaderboardRow'
    PaginatedLeagueList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
    PaginatedLogEntryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
    PaginatedMatchList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
    PaginatedMatchPadList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/MatchPad'
    PaginatedMemberBriefList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/MemberBrief'
    PaginatedMemberList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
    PaginatedNoticeList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
    PaginatedOwnSanctionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnSanction'
    PaginatedPairingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Pairing'
    PaginatedPartnerRequestList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/PartnerRequest'
    PaginatedPlayedGameList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayedGame'
    PaginatedPushSubscriptionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/PushSubscription'
    PaginatedRatedTableList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedTable'
    PaginatedRatingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
    PaginatedRoundList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
    PaginatedSanctionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Sanction'
    PaginatedSeasonList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedSeriesList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Series'
    PaginatedSiteSanctionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/SiteSanction'
    PaginatedTableReportList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/TableReport'
    PaginatedTaskList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Task'
    PaginatedTeamList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Team'
    PaginatedTokenList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
    PairOffRequest:
      type: object
      properties:
        members:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          description: 'Paired in this order. Default: all, drawn at random.'
        at_random:
          type: boolean
          default: false
          description: Draw partners among `members`, whatever their order.
      example:
        members:
        - 23
        - 24
    Pairing:
      type: object
      description: Games, from the side of `member`.
      properties:
        member:
          $ref: '#/components/schemas/MemberBrief'
        other:
          $ref: '#/components/schemas/MemberBrief'
        as_opponents:
          $ref: '#/components/schemas/GameTally'
        as_partners:
          $ref: '#/components/schemas/GameTally'
      required:
      - as_opponents
      - as_partners
      - member
      - other
      example:
        member:
          id: 21
          name: Ann Lee
          username: ann
          bot: null
        other:
          id: 23
          name: cy
          username: cy
          bot: null
        as_opponents:
          played: 3
          won: 2
          lost: 1
          points_for: 1410
          points_against: 1122
          given_up: 0
          form: WLW
        as_partners:
          played: 3
          won: 2
          lost: 1
          points_for: 1410
          points_against: 1122
          given_up: 0
          form: WLW
    PaperBids:
      type: object
      description: For each side, either its own entry (NS) or both of its players'
        (N and S).
      properties:
        N:
          oneOf:
          - type: integer
            minimum: 0
          - type: string
            pattern: ^(nil|blind_nil)$
        E:
          oneOf:
          - type: integer
            minimum: 0
          - type: string
            pattern: ^(nil|blind_nil)$
        S:
          oneOf:
          - type: integer
            minimum: 0
          - type: string
            pattern: ^(nil|blind_nil)$
        W:
          oneOf:
          - type: integer
            minimum: 0
          - type: string
            pattern: ^(nil|blind_nil)$
        NS:
          oneOf:
          - type: integer
            minimum: 0
          - type: string
            pattern: ^(nil|blind_nil)$
        EW:
          oneOf:
          - type: integer
            minimum: 0
          - type: string
            pattern: ^(nil|blind_nil)$
      additionalProperties: false
    PaperHands:
      type: array
      items:
        type: object
        properties:
          bids:
            type: object
            description: For each side, either its own entry (NS) or both of its players'
              (N and S).
            properties:
              N:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              E:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              S:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              W:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              NS:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              EW:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
            additionalProperties: false
          tricks:
            type: object
            description: For each side, either its own entry (NS) or both of its players'
              (N and S).
            properties:
              N:
                type: integer
                minimum: 0
                maximum: 13
              E:
                type: integer
                minimum: 0
                maximum: 13
              S:
                type: integer
                minimum: 0
                maximum: 13
              W:
                type: integer
                minimum: 0
                maximum: 13
              NS:
                type: integer
                minimum: 0
                maximum: 13
              EW:
                type: integer
                minimum: 0
                maximum: 13
            additionalProperties: false
          renege:
            type: string
            pattern: ^(NS|EW)$
            nullable: true
            description: The offenders.
          last:
            type: boolean
            description: Time was called.
          blind:
            type: string
            pattern: ^(NS|EW)$
            nullable: true
            description: The side whose team bid was blind.
          adjust:
            type: object
            description: A house's own penalty or bonus, by side.
            properties:
              NS:
                type: integer
                minimum: -2000
                maximum: 2000
              EW:
                type: integer
                minimum: -2000
                maximum: 2000
            additionalProperties: false
          note:
            type: string
            maxLength: 200
            description: Why it was adjusted.
        description: A first hand that bids itself has empty `bids`.
        required:
        - bids
        - tricks
        additionalProperties: false
      maxItems: 200
    PartEnum:
      enum:
      - winners
      - losers
      - final
      type: string
      description: |-
        * `winners` - winners
        * `losers` - losers
        * `final` - final
    PartnerRequest:
      type: object
      properties:
        member:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          readOnly: true
        note:
          type: string
          maxLength: 300
      required:
      - member
      example:
        member:
          id: 23
          name: cy
          username: cy
          bot: null
        note: Most evenings after seven.
    PartnerRequestRequest:
      type: object
      properties:
        note:
          type: string
          maxLength: 300
      example:
        note: Most evenings after seven.
    Partnership:
      type: object
      properties:
        partner:
          $ref: '#/components/schemas/MemberBrief'
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
      required:
      - drawn
      - lost
      - partner
      - won
    PasswordRequest:
      type: object
      properties:
        password:
          type: string
          minLength: 1
          description: A guest has none to give.
      example:
        password: your password
    PatchedAnnouncementTextRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
        pinned:
          type: boolean
          description: Shown on the league's page and its members' home pages.
      example:
        text: We are upstairs this week.
        pinned: true
    PatchedLeagueSettingsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        description:
          type: string
        visibility:
          $ref: '#/components/schemas/VisibilityEnum'
        time_zone:
          type: string
          minLength: 1
          description: Such as America/New_York.
          maxLength: 64
        rules:
          $ref: '#/components/schemas/Rules'
        set_phrases_only:
          type: boolean
        color:
          type: string
          description: 'Such as #1a5fb0. Blank is the site''s own green.'
          maxLength: 7
        venue:
          type: string
          description: Where its in-person seasons are played.
          maxLength: 120
      example:
        name: Tuesday Spades
        visibility: public
        time_zone: America/New_York
    PatchedPadSetupRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        names:
          $ref: '#/components/schemas/PadPlayersRequest'
        rules:
          $ref: '#/components/schemas/Rules'
      example:
        names:
          N: Ann
          S: Bo
          E: Cy
          W: Di
        rules:
          preset: classic
    PatchedSeasonSettingsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
        bot_substitutes:
          type: boolean
        promotion_places:
          type: integer
          maximum: 8
          minimum: 0
        max_teams:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          description: Later entries go on a waiting list.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          nullable: true
          description: Null follows the league's.
        days_between_rounds:
          type: integer
          maximum: 90
          minimum: 0
        start_times:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: Of a night's rounds, such as 19:00. With none, that of `first_round`.
          maxItems: 12
        skip_dates:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: Dates with no play, such as 2027-01-19.
          maxItems: 200
        format:
          $ref: '#/components/schemas/FormatEnum'
        legs:
          allOf:
          - $ref: '#/components/schemas/LegsEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
        divisions:
          type: integer
          maximum: 32
          minimum: 1
        tables:
          type: integer
          maximum: 256
          minimum: 1
          nullable: true
          description: 'For a round robin: the most matches at one time, over all
            divisions.'
        round_limit:
          type: integer
          maximum: 2500
          minimum: 1
          nullable: true
          description: Cuts a round robin short, leaving a division's teams within
            one match of each other.
        venue:
          $ref: '#/components/schemas/VenueEnum'
        first_round:
          type: string
          minLength: 1
          description: 'Wall time in the league''s zone: 2027-01-06T20:00.'
          maxLength: 40
        best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        games_per_match:
          type: integer
          maximum: 5
          minimum: 1
          nullable: true
          description: All are played, in place of `best_of` outside brackets. A level
            match is a draw.
        check_in_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          nullable: true
          description: Check-in opens this long before `first_round`. Null for no
            check-in.
        auto_start:
          type: boolean
          description: It starts itself at `first_round` with those who checked in,
            and needs no host.
        playoff_teams:
          type: integer
          maximum: 64
          minimum: 0
        playoff_format:
          $ref: '#/components/schemas/PlayoffFormatEnum'
        playoff_best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/TiebreaksEnum'
          maxItems: 20
        league_points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          nullable: true
          description: Null ranks by wins, a draw as half.
        pools:
          type: boolean
          description: The divisions are pools that feed one playoff.
        rank_by:
          allOf:
          - $ref: '#/components/schemas/RankByEnum'
          description: |-
            What comes first in a mixer's standings.

            * `wins` - Share of matches won
            * `points` - Points a match
      example:
        name: Spring
        format: swiss
        first_round: 2027-01-06T20:00
        playoff_teams: 4
    PatchedSeriesSettingsRequest:
      type: object
      description: |-
        A season's settings, with weekdays and a time.

        Left out, `format` is `knockout`, `check_in_minutes` 30, `grace_minutes` 5, and `auto_start` true if it is online.
      properties:
        name:
          type: string
          minLength: 1
          description: A night's name adds its date.
          maxLength: 46
        weekdays:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 20
          description: Names, in any case and whole or short, such as monday or Mon.
            Never numbers.
          maxItems: 7
          minItems: 1
        time:
          type: string
          minLength: 1
          description: Wall time in the league's zone, such as 20:00.
          maxLength: 40
        weekday_rules:
          type: object
          additionalProperties:
            allOf:
            - $ref: '#/components/schemas/Rules'
            nullable: true
          description: By weekday, in place of `rules`.
        skip_dates:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: Dates with no play, such as 2027-01-19.
          maxItems: 200
        paused:
          type: boolean
          description: No nights are made while it is.
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
        bot_substitutes:
          type: boolean
        max_teams:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          description: Later entries go on a waiting list.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          nullable: true
          description: Null follows the league's.
        format:
          $ref: '#/components/schemas/FormatEnum'
        legs:
          allOf:
          - $ref: '#/components/schemas/LegsEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
        divisions:
          type: integer
          maximum: 32
          minimum: 1
        tables:
          type: integer
          maximum: 256
          minimum: 1
          nullable: true
          description: 'For a round robin: the most matches at one time, over all
            divisions.'
        round_limit:
          type: integer
          maximum: 2500
          minimum: 1
          nullable: true
          description: Cuts a round robin short, leaving a division's teams within
            one match of each other.
        venue:
          $ref: '#/components/schemas/VenueEnum'
        best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        games_per_match:
          type: integer
          maximum: 5
          minimum: 1
          nullable: true
          description: All are played, in place of `best_of` outside brackets. A level
            match is a draw.
        check_in_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          nullable: true
          description: Check-in opens this long before `first_round`. Null for no
            check-in.
        auto_start:
          type: boolean
          description: It starts itself at `first_round` with those who checked in,
            and needs no host.
        playoff_teams:
          type: integer
          maximum: 64
          minimum: 0
        playoff_format:
          $ref: '#/components/schemas/PlayoffFormatEnum'
        playoff_best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/TiebreaksEnum'
          maxItems: 20
        league_points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          nullable: true
          description: Null ranks by wins, a draw as half.
        pools:
          type: boolean
          description: The divisions are pools that feed one playoff.
        rank_by:
          allOf:
          - $ref: '#/components/schemas/RankByEnum'
          description: |-
            What comes first in a mixer's standings.

            * `wins` - Share of matches won
            * `points` - Points a match
      example:
        name: Nightly Spades
        weekdays:
        - monday
        - tuesday
        - wednesday
        - thursday
        - friday
        time: '20:00'
        format: knockout
        weekday_rules:
          thursday:
            preset: whiz
    PatchedTeamMarksRequest:
      type: object
      properties:
        paid:
          type: boolean
        note:
          type: string
          maxLength: 300
      example:
        paid: true
        note: Paid for both, in cash.
    PersonAtTable:
      type: object
      properties:
        username:
          type: string
        name:
          type: string
        seat:
          nullable: true
          oneOf:
          - $ref: '#/components/schemas/SeatEnum'
          - $ref: '#/components/schemas/NullEnum'
      required:
      - name
      - seat
      - username
    Place:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
        username:
          type: string
          nullable: true
        bot:
          nullable: true
          readOnly: true
          oneOf:
          - $ref: '#/components/schemas/LevelEnum'
          - $ref: '#/components/schemas/NullEnum'
        guest:
          type: boolean
          default: false
          description: They have only typed a name.
        first_hand:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          description: Above 1 for a newcomer. The earlier hands were a bot's, and
            are not counted for them.
        held_for:
          type: string
          nullable: true
          description: Who takes this bot's seat next hand.
      required:
      - bot
      - name
    PlacingRequest:
      type: object
      properties:
        team:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        seed:
          type: integer
          maximum: 512
          minimum: 1
          description: Equal ones are drawn.
      required:
      - seed
      - team
    PlayedGame:
      type: object
      properties:
        at:
          type: string
          format: date-time
        partner:
          type: integer
        opponents:
          type: array
          items:
            type: integer
        won:
          type: boolean
        points_for:
          type: integer
        points_against:
          type: integer
        ended_by:
          $ref: '#/components/schemas/EndedByEnum'
        game:
          type: string
          nullable: true
          description: If it was played at the live table.
        match:
          type: integer
          nullable: true
        rated_table:
          type: integer
          nullable: true
      required:
      - at
      - ended_by
      - game
      - match
      - opponents
      - partner
      - points_against
      - points_for
      - rated_table
      - won
      example:
        at: '2027-01-07T01:40:00Z'
        partner: 22
        opponents:
        - 23
        - 24
        won: true
        points_for: 512
        points_against: 340
        ended_by: score
        game: k3x9Qm2LbT7d
        match: 12
        rated_table: null
    PlayerProfile:
      type: object
      properties:
        username:
          type: string
        name:
          type: string
          description: Their display name.
        memberships:
          type: array
          items:
            $ref: '#/components/schemas/Member'
          description: In the leagues that you can see.
        record:
          $ref: '#/components/schemas/LeagueRecord'
      required:
      - memberships
      - name
      - record
      - username
      example:
        username: ann
        name: Ann Lee
        memberships:
        - id: 21
          name: Ann Lee
          username: ann
          bot: null
          league: tuesday-spades
          is_organiser: false
          status: active
          joined_at: '2026-12-02T09:30:00Z'
          claim_url: null
        record:
          won: 1
          drawn: 0
          lost: 0
          partners:
          - partner:
              id: 22
              name: Bob Ray
              username: null
              bot: null
            won: 1
            drawn: 0
            lost: 0
          hands: 8
          contracts: 8
          contracts_made: 7
          nils: 1
          nils_made: 1
          bags_a_hand: 0.75
    PlayoffFormatEnum:
      enum:
      - knockout
      - double_knockout
      type: string
      description: |-
        * `knockout` - Single elimination
        * `double_knockout` - Double elimination
    PlayoffsRequest:
      type: object
      properties:
        seeds:
          type: array
          items:
            $ref: '#/components/schemas/PlacingRequest'
          description: 'Default: the ranks in the standings.'
        first_round:
          type: string
          minLength: 1
          description: Wall time in the league's zone.
          maxLength: 40
        days_between_rounds:
          type: integer
          maximum: 90
          minimum: 0
      example:
        seeds:
        - team: 7
          seed: 1
        - team: 8
          seed: 2
        first_round: 2027-03-03T20:00
    Points:
      type: object
      properties:
        NS:
          type: integer
        EW:
          type: integer
      required:
      - EW
      - NS
    PracticeOf:
      type: object
      properties:
        game:
          type: string
        hand:
          type: integer
        step:
          type: integer
      required:
      - game
      - hand
      - step
    PracticeOutcome:
      type: object
      properties:
        choice:
          type: string
          description: At the position, as a review has `chosen`, or "claim".
        ours:
          $ref: '#/components/schemas/PracticeSide'
        theirs:
          $ref: '#/components/schemas/PracticeSide'
        wins_game:
          type: boolean
          nullable: true
          description: Null if the game would go on.
      required:
      - choice
      - ours
      - theirs
      - wins_game
    PracticeRequest:
      type: object
      properties:
        hand:
          type: integer
          description: As in the review's `decisions`.
        step:
          type: integer
      required:
      - hand
      - step
      example:
        hand: 3
        step: 17
    PracticeSide:
      type: object
      properties:
        points:
          type: integer
          description: For this hand.
        summary:
          type: string
          description: Such as "bid 5, took 6; nil failed".
        total:
          type: integer
          description: After it.
      required:
      - points
      - summary
      - total
    Preferences:
      type: object
      properties:
        four_colour:
          type: boolean
        large_cards:
          type: boolean
        suit_order:
          type: string
          description: The letters S, H, C and D, left to right.
          maxLength: 4
        auto_play:
          type: boolean
          description: Play a card that is the only legal one.
        sound:
          type: boolean
          description: Chime on my turn.
        always_offer_blind_nil:
          type: boolean
        sound_in_company:
          type: boolean
          description: Chime on my turn if other people are playing. True until `sound`
            is first set.
        face:
          description: |-
            Empty takes back the choice.

            * `pearls` - Silver curls and pearls
            * `fedora` - Fedora and gray mustache
            * `headwrap` - Head wrap and hoops
            * `beard` - White beard and glasses
            * `bob` - Black bob
            * `cap` - Ball cap
            * `afro` - Afro
            * `cowboy` - Cowboy hat
            * `bun` - Gray bun and glasses
            * `shades` - Sunglasses and goatee
            * `braids` - Red braids
            * `bow-tie` - Bow tie
            * `fox` - Fox
            * `owl` - Owl
            * `cat` - Cat
            * `bear` - Bear
            * `rabbit` - Rabbit
            * `dog` - Dog
            * `frog` - Frog
            * `panda` - Panda
          oneOf:
          - $ref: '#/components/schemas/FaceEnum'
          - $ref: '#/components/schemas/BlankEnum'
        table_sounds:
          type: boolean
          description: Quiet sounds for cards, tricks and scores.
        show_reactions:
          type: boolean
          description: Show other players' reactions.
        speed:
          allOf:
          - $ref: '#/components/schemas/SpeedEnum'
          description: |-
            How fast cards move, and how fast bots play when you are alone with them.

            * `relaxed` - Relaxed
            * `normal` - Normal
            * `fast` - Fast
      example:
        four_colour: true
        large_cards: false
        suit_order: SHCD
        face: owl
        table_sounds: true
        show_reactions: true
        speed: normal
        auto_play: false
        sound: true
        sound_in_company: false
        always_offer_blind_nil: false
    PreferencesRequest:
      type: object
      properties:
        four_colour:
          type: boolean
        large_cards:
          type: boolean
        suit_order:
          type: string
          minLength: 1
          description: The letters S, H, C and D, left to right.
          maxLength: 4
        auto_play:
          type: boolean
          description: Play a card that is the only legal one.
        sound:
          type: boolean
          description: Chime on my turn.
        always_offer_blind_nil:
          type: boolean
        sound_in_company:
          type: boolean
          description: Chime on my turn if other people are playing. True until `sound`
            is first set.
        face:
          description: |-
            Empty takes back the choice.

            * `pearls` - Silver curls and pearls
            * `fedora` - Fedora and gray mustache
            * `headwrap` - Head wrap and hoops
            * `beard` - White beard and glasses
            * `bob` - Black bob
            * `cap` - Ball cap
            * `afro` - Afro
            * `cowboy` - Cowboy hat
            * `bun` - Gray bun and glasses
            * `shades` - Sunglasses and goatee
            * `braids` - Red braids
            * `bow-tie` - Bow tie
            * `fox` - Fox
            * `owl` - Owl
            * `cat` - Cat
            * `bear` - Bear
            * `rabbit` - Rabbit
            * `dog` - Dog
            * `frog` - Frog
            * `panda` - Panda
          oneOf:
          - $ref: '#/components/schemas/FaceEnum'
          - $ref: '#/components/schemas/BlankEnum'
        table_sounds:
          type: boolean
          description: Quiet sounds for cards, tricks and scores.
        show_reactions:
          type: boolean
          description: Show other players' reactions.
        speed:
          allOf:
          - $ref: '#/components/schemas/SpeedEnum'
          description: |-
            How fast cards move, and how fast bots play when you are alone with them.

            * `relaxed` - Relaxed
            * `normal` - Normal
            * `fast` - Fast
      example:
        four_colour: true
    Preview:
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/PreviewRow'
        columns:
          type: array
          items:
            $ref: '#/components/schemas/Column'
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/Sheet'
        notes:
          type: array
          items:
            type: string
          description: What is left out, skipped or counted once.
        doubts:
          type: array
          items:
            type: string
          description: What was guessed. Unless it is empty, an import needs `columns`.
      required:
      - columns
      - doubts
      - notes
      - rows
      - sheets
      example:
        rows:
        - row: 2
          name: Aces
          players:
          - Ann Lee
          - Bob Ray
          emails:
          - ''
          - ''
          error: ''
          sheet: ''
          seed: null
          division: null
          paid: false
          waits: false
          already: ''
          key: '2'
          left_out: false
        columns:
        - key: A
          heading: Team
          samples:
          - Aces
          use: team
        - key: B
          heading: Players
          samples:
          - Ann Lee & Bob Ray
          use: players
        - key: C
          heading: Phone
          samples:
          - 555-0100
          use: ignore
        sheets:
        - title: ''
          heading_row: 1
        notes:
        - 'Columns that are left out: “Phone”.'
        doubts: []
    PreviewRow:
      type: object
      properties:
        row:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            type: string
          description: One alone is to be paired, or is a mixer's entry.
        emails:
          type: array
          items:
            type: string
        error:
          type: string
          description: Empty if the row can be imported.
        sheet:
          type: string
          description: Empty unless several are read.
        seed:
          type: integer
          nullable: true
        division:
          type: integer
          nullable: true
        paid:
          type: boolean
        waits:
          type: boolean
          description: It would go on the waiting list.
        already:
          type: string
          description: Empty, or how it is already entered. It is then skipped.
        key:
          type: string
          description: Such as `3`, or `Walk-ins!3` with several sheets.
        left_out:
          type: boolean
          description: Its key is in `leave_out`.
      required:
      - already
      - division
      - emails
      - error
      - key
      - left_out
      - name
      - paid
      - players
      - row
      - seed
      - sheet
      - waits
    ProposalRequest:
      type: object
      properties:
        times:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: ISO 8601. With no offset, it is read on the league's clock.
          maxItems: 3
          minItems: 1
      required:
      - times
      example:
        times:
        - 2027-01-07T19:30
        - 2027-01-08T19:30
    ProposedTime:
      type: object
      properties:
        by:
          allOf:
          - $ref: '#/components/schemas/EndEnum'
          readOnly: true
        starts_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - by
      - starts_at
    PushKey:
      type: object
      properties:
        public_key:
          type: string
          description: The `applicationServerKey` to subscribe with, in base64url.
      required:
      - public_key
      example:
        public_key: BMKl70WZ-eedh37GPxEeWAy-6jG3skk3_v0OmKZu4PFOG2kNUgSQrPlmS_hrYuSYTymkweK1hHHBaEAUW8tyZFk
    PushSubscription:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          description: Such as “Safari on iPhone”.
          maxLength: 60
        created_at:
          type: string
          format: date-time
        is_current:
          type: boolean
          readOnly: true
          description: It was made with this session or token.
      required:
      - id
      - is_current
      - name
      example:
        id: 3
        name: Safari on iPhone
        created_at: '2026-12-01T18:04:11Z'
        is_current: true
    RankByEnum:
      enum:
      - wins
      - points
      type: string
      description: |-
        * `wins` - Share of matches won
        * `points` - Points a match
    RatedPlayer:
      type: object
      properties:
        seat:
          $ref: '#/components/schemas/SeatEnum'
        name:
          type: string
        rating:
          type: integer
          description: Now.
        change:
          type: integer
          description: By this match.
        provisional:
          type: boolean
      required:
      - change
      - name
      - provisional
      - rating
      - seat
    RatedSeatRequest:
      type: object
      properties:
        seat:
          allOf:
          - $ref: '#/components/schemas/SeatEnum'
          description: |-
            Left out, any open seat.

            * `N` - North
            * `E` - East
            * `S` - South
            * `W` - West
      example:
        seat: E
    RatedSeatingRequest:
      type: object
      properties:
        N:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
        E:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
        S:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
        W:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
    RatedSeats:
      type: object
      properties:
        N:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          nullable: true
        E:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          nullable: true
        S:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          nullable: true
        W:
          allOf:
          - $ref: '#/components/schemas/MemberBrief'
          nullable: true
      required:
      - E
      - N
      - S
      - W
    RatedTable:
      type: object
      properties:
        id:
          type: integer
        league:
          type: string
        game:
          type: string
          description: Play it on this game's socket.
        url:
          type: string
        status:
          $ref: '#/components/schemas/RatedTableStatusEnum'
        opener:
          $ref: '#/components/schemas/MemberBrief'
        line_up:
          $ref: '#/components/schemas/RatedSeats'
        opened_at:
          type: string
          format: date-time
        winner:
          type: string
          nullable: true
          readOnly: true
          description: NS or EW.
        points:
          allOf:
          - $ref: '#/components/schemas/Points'
          nullable: true
          readOnly: true
        void_reason:
          type: string
      required:
      - game
      - id
      - league
      - line_up
      - opened_at
      - opener
      - points
      - status
      - url
      - void_reason
      - winner
      example:
        id: 5
        league: tuesday-spades
        game: k3x9Qm2LbT7d
        url: https://spades.example.org/games/k3x9Qm2LbT7d/
        status: waiting
        opener:
          id: 21
          name: Ann Lee
          username: ann
          bot: null
        line_up:
          N:
            id: 21
            name: Ann Lee
            username: ann
            bot: null
          S: null
          E:
            id: 23
            name: cy
            username: cy
            bot: null
          W:
            id: 24
            name: di
            username: di
            bot: null
        opened_at: '2027-01-07T01:40:00Z'
        winner: null
        points: null
        void_reason: ''
    RatedTableStatusEnum:
      enum:
      - waiting
      - playing
      - finished
      - void
      - canceled
      type: string
      description: |-
        * `waiting` - waiting
        * `playing` - playing
        * `finished` - finished
        * `void` - void
        * `canceled` - canceled
    Rating:
      type: object
      properties:
        member:
          $ref: '#/components/schemas/MemberBrief'
        rating:
          type: integer
        provisional:
          type: boolean
          description: True for the first few matches.
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
      required:
      - drawn
      - lost
      - member
      - provisional
      - rating
      - won
      example:
        member:
          id: 21
          name: Ann Lee
          username: ann
          bot: null
        rating: 1605
        provisional: true
        won: 1
        drawn: 0
        lost: 0
    RatingPoint:
      type: object
      properties:
        match:
          type: integer
          nullable: true
          readOnly: true
        rated_table:
          type: integer
          nullable: true
          readOnly: true
        rating:
          type: integer
      required:
      - match
      - rated_table
      - rating
    ReinstatementRequest:
      type: object
      properties:
        pair_again:
          type: boolean
          default: false
          description: Also cancel later pairings that depend on the withdrawal, if
            none has begun.
        reason:
          type: string
          default: ''
          maxLength: 300
      example:
        reason: They can make Tuesdays after all.
    RemovalRequest:
      type: object
      properties:
        ban:
          type: boolean
          default: false
        reason:
          type: string
          default: ''
          maxLength: 300
      example:
        ban: false
        reason: Moved away.
    ReplacementRequest:
      type: object
      properties:
        leaving:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: A member's id.
        player:
          $ref: '#/components/schemas/EntrantRequest'
      required:
      - leaving
      - player
      example:
        leaving: 22
        player:
          username: eve
    Report:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/MatchGame'
        by:
          type: string
          nullable: true
          readOnly: true
          description: home, away, or null for a score pad.
        counts_at:
          type: string
          format: date-time
          nullable: true
          description: When it counts if nobody answers.
        dispute:
          type: string
          description: Why it is disputed. Only members see it.
      required:
      - by
      - counts_at
      - dispute
      - games
    ReportReasonEnum:
      enum:
      - abuse
      - cheating
      - spoiling
      - other
      type: string
      description: |-
        * `abuse` - Rude or abusive chat
        * `cheating` - Cheating or table talk
        * `spoiling` - Stalling, quitting or throwing the game
        * `other` - Something else
    ReportablePeople:
      type: object
      properties:
        people:
          type: array
          items:
            $ref: '#/components/schemas/PersonAtTable'
      required:
      - people
      example:
        people:
        - username: cy
          name: cy
          seat: E
    ReportedLine:
      type: object
      properties:
        at:
          type: string
          format: date-time
        username:
          type: string
        name:
          type: string
        seat:
          type: string
          description: Empty for a watcher.
        text:
          type: string
      required:
      - at
      - name
      - seat
      - text
      - username
    ResultEnum:
      enum:
      - won
      - drew
      - lost
      type: string
      description: |-
        * `won` - won
        * `drew` - drew
        * `lost` - lost
    ResultRequest:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameScoreRequest'
          minItems: 1
        reason:
          type: string
          default: ''
          description: For the log, when an organizer corrects a result.
          maxLength: 300
      required:
      - games
      example:
        games:
        - home: 512
          away: 340
    Review:
      type: object
      properties:
        status:
          allOf:
          - $ref: '#/components/schemas/ReviewStatusEnum'
          readOnly: true
        hands:
          type: integer
          readOnly: true
        hands_done:
          type: integer
          readOnly: true
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          readOnly: true
          description: Those of the hands done so far.
      required:
      - decisions
      - hands
      - hands_done
      - status
      example:
        status: done
        hands: 1
        hands_done: 1
        decisions:
        - hand: 1
          step: 14
          seat: S
          is_bid: false
          chosen: KH
          covered: false
          better: 7H
          points_lost: 21.5
          error: 4.2
          chance_lost: 2.8
          clear: true
          why: 'Ducks to keep your nil: it makes 81% of the time, against 70% with
            the king.'
    ReviewStatusEnum:
      enum:
      - waiting
      - running
      - done
      - failed
      type: string
      description: |-
        * `waiting` - Waiting
        * `running` - Running
        * `done` - Done
        * `failed` - Failed
    Round:
      type: object
      properties:
        number:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        starts_at:
          type: string
          format: date-time
          readOnly: true
        is_playoff:
          type: boolean
          readOnly: true
        called:
          type: boolean
          readOnly: true
          description: The organizer of an in-person season has started it.
        byes:
          type: array
          items:
            type: integer
          readOnly: true
          description: The teams given a Swiss bye, or the entries that sit out in
            a mixer.
      required:
      - byes
      - called
      - is_playoff
      - name
      - number
      - starts_at
      example:
        number: 1
        name: Round 1
        starts_at: '2027-01-07T01:00:00Z'
        is_playoff: false
        called: false
        byes:
        - 9
    Rules:
      type: object
      description: A preset, and any options that differ from it. An answer lists
        every option.
      properties:
        preset:
          type: string
          pattern: ^(standard|classic|jokers|cookout|quick|whiz|mirror|suicide)$
        target:
          type: integer
          minimum: 50
          maximum: 2000
          nullable: false
        floor:
          type: integer
          minimum: -2000
          maximum: -1
          nullable: true
        max_hands:
          type: integer
          minimum: 1
          maximum: 200
          nullable: true
        time_limit_minutes:
          type: integer
          minimum: 1
          maximum: 1440
          nullable: true
        sets_to_lose:
          type: integer
          minimum: 1
          maximum: 200
          nullable: true
        set_scoring:
          type: string
          pattern: ^(minus_bid|zero)$
        bag_points:
          type: integer
          minimum: 0
          maximum: 1
          nullable: false
        bag_limit:
          type: integer
          minimum: 1
          maximum: 100
          nullable: true
        bag_penalty:
          type: integer
          minimum: 0
          maximum: 2000
          nullable: false
        nil_value:
          type: integer
          minimum: 1
          maximum: 2000
          nullable: true
        failed_nil_tricks:
          type: string
          pattern: ^(ignored|bags|help)$
        double_nil:
          type: string
          pattern: ^(joint|separate)$
        blind_nil:
          type: string
          pattern: ^(always|behind|never)$
        blind_nil_deficit:
          type: integer
          minimum: 1
          maximum: 2000
          nullable: false
        blind_nil_value:
          type: integer
          minimum: 1
          maximum: 2000
          nullable: false
        blind_nil_pass:
          type: integer
          minimum: 0
          maximum: 3
          nullable: false
        min_team_bid:
          type: integer
          minimum: 0
          maximum: 13
          nullable: false
        ten_bid:
          type: object
          nullable: true
          properties:
            made:
              type: integer
              minimum: 0
              maximum: 2000
              nullable: false
            set:
              type: integer
              minimum: 0
              maximum: 2000
              nullable: false
          required:
          - made
          - set
        lead_spades:
          type: string
          pattern: ^(broken|anytime)$
        deck:
          type: string
          pattern: ^(standard|jokers|jokers_deuce|jokers_two_deuces)$
        bidding:
          type: string
          pattern: ^(free|whiz|mirror|suicide|team)$
        renege:
          type: string
          pattern: ^(three_tricks|set)$
        first_hand:
          type: string
          pattern: ^(bid|bids_itself)$
        blind_bid:
          type: object
          nullable: true
          properties:
            min:
              type: integer
              minimum: 1
              maximum: 13
              nullable: false
            deficit:
              type: integer
              minimum: 1
              maximum: 2000
              nullable: false
            lose:
              type: string
              pattern: ^(double|single)$
          required:
          - min
          - deficit
        boston:
          type: string
          pattern: ^(nothing|wins)$
      example:
        preset: standard
        target: 300
    RulingKindEnum:
      enum:
      - correct
      - forfeit
      - double_forfeit
      - void
      - replay
      type: string
      description: |-
        * `correct` - Set the score
        * `forfeit` - Forfeit: one side wins, with no points
        * `double_forfeit` - Double forfeit: both sides lose
        * `void` - Void: it counts for neither side
        * `replay` - Replay: it is played again from the start
    RulingRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 300
        kind:
          $ref: '#/components/schemas/RulingKindEnum'
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameScoreRequest'
          description: For `correct`.
        winner:
          allOf:
          - $ref: '#/components/schemas/EndEnum'
          description: |-
            For `forfeit`.

            * `home` - Home
            * `away` - Away
        starts_at:
          type: string
          minLength: 1
          description: For `replay`. ISO 8601. With no offset, it is read on the league's
            clock.
          maxLength: 40
      required:
      - kind
      - reason
      example:
        kind: forfeit
        winner: home
        reason: The away team did not come.
    Sample:
      type: object
      properties:
        results:
          $ref: '#/components/schemas/GameTally'
        stats:
          $ref: '#/components/schemas/BidCounts'
      required:
      - results
      - stats
    Sanction:
      type: object
      properties:
        id:
          type: integer
        kind:
          $ref: '#/components/schemas/SanctionKindEnum'
        reason:
          type: string
        given_at:
          type: string
          format: date-time
        until:
          type: string
          format: date-time
        lifted_at:
          type: string
          format: date-time
          nullable: true
          description: When it was lifted, or another took its place.
        is_in_force:
          type: boolean
        member:
          $ref: '#/components/schemas/MemberBrief'
      required:
      - given_at
      - id
      - is_in_force
      - kind
      - lifted_at
      - member
      - reason
      - until
      example:
        id: 2
        kind: mute
        reason: Name-calling in the chat.
        given_at: '2027-01-07T01:40:00Z'
        until: '2027-01-08T01:40:00Z'
        lifted_at: null
        is_in_force: true
        member:
          id: 23
          name: cy
          username: cy
          bot: null
    SanctionKindEnum:
      enum:
      - mute
      - suspension
      type: string
      description: |-
        * `mute` - Mute
        * `suspension` - Suspension
    ScoreSheetRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        start:
          allOf:
          - $ref: '#/components/schemas/SheetStartsRequest'
          description: The score before the first hand.
        hands:
          $ref: '#/components/schemas/SheetHands'
      required:
      - hands
      example:
        rules:
          target: 300
        hands:
        - bids:
            N: nil
            S: 5
            EW: 7
          tricks:
            N: 0
            S: 5
            EW: 8
    ScoredSheet:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/SheetLine'
        score:
          $ref: '#/components/schemas/SheetScores'
        winner:
          type: string
          pattern: ^(NS|EW)$
          nullable: true
      required:
      - hands
      - score
      - winner
      example:
        hands:
        - NS:
            points: 150
            contract: 5
            is_set: false
            bags: 0
            contract_points: 50
            bag_points: 0
            bag_penalty: 0
            nil_points: 100
            adjustment: 0
            blind: false
            total:
              points: 150
              bags: 0
          EW:
            points: 71
            contract: 7
            is_set: false
            bags: 1
            contract_points: 70
            bag_points: 1
            bag_penalty: 0
            nil_points: 0
            adjustment: 0
            blind: false
            total:
              points: 71
              bags: 1
        score:
          NS:
            points: 150
            bags: 0
          EW:
            points: 71
            bags: 1
        winner: null
    Season:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        league:
          type: string
        name:
          type: string
          readOnly: true
        grace_minutes:
          type: integer
          readOnly: true
        turn_seconds:
          type: integer
          readOnly: true
          nullable: true
        bot_substitutes:
          type: boolean
          readOnly: true
        promotion_places:
          type: integer
          readOnly: true
        max_teams:
          type: integer
          readOnly: true
          nullable: true
          description: Later entries go on a waiting list.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          nullable: true
          description: Null follows the league's.
        days_between_rounds:
          type: integer
          readOnly: true
        start_times:
          type: array
          items:
            type: string
            maxLength: 40
          description: Of a night's rounds, such as 19:00. With none, that of `first_round`.
          maxItems: 12
        skip_dates:
          type: array
          items:
            type: string
            maxLength: 40
          description: Dates with no play, such as 2027-01-19.
          maxItems: 200
        format:
          allOf:
          - $ref: '#/components/schemas/FormatEnum'
          readOnly: true
        legs:
          allOf:
          - $ref: '#/components/schemas/LegsEnum'
          readOnly: true
        rounds:
          type: integer
          readOnly: true
          nullable: true
        divisions:
          type: integer
          readOnly: true
        tables:
          type: integer
          maximum: 256
          minimum: 1
          nullable: true
          description: 'For a round robin: the most matches at one time, over all
            divisions.'
        round_limit:
          type: integer
          readOnly: true
          nullable: true
          description: Cuts a round robin short, leaving a division's teams within
            one match of each other.
        venue:
          allOf:
          - $ref: '#/components/schemas/VenueEnum'
          readOnly: true
        first_round:
          type: string
          readOnly: true
          description: 'Wall time in the league''s zone: 2027-01-06T20:00.'
        best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          readOnly: true
        games_per_match:
          type: integer
          readOnly: true
          nullable: true
          description: All are played, in place of `best_of` outside brackets. A level
            match is a draw.
        check_in_minutes:
          type: integer
          readOnly: true
          nullable: true
          description: Check-in opens this long before `first_round`. Null for no
            check-in.
        auto_start:
          type: boolean
          readOnly: true
          description: It starts itself at `first_round` with those who checked in,
            and needs no host.
        playoff_teams:
          type: integer
          readOnly: true
        playoff_format:
          allOf:
          - $ref: '#/components/schemas/PlayoffFormatEnum'
          readOnly: true
        playoff_best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          readOnly: true
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/TiebreaksEnum'
        league_points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          nullable: true
          description: Null ranks by wins, a draw as half.
        pools:
          type: boolean
          readOnly: true
          description: The divisions are pools that feed one playoff.
        rank_by:
          allOf:
          - $ref: '#/components/schemas/RankByEnum'
          readOnly: true
          description: |-
            What comes first in a mixer's standings.

            * `wins` - Share of matches won
            * `points` - Points a match
        status:
          allOf:
          - $ref: '#/components/schemas/SeasonStatusEnum'
          readOnly: true
        started_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        champion:
          type: integer
          readOnly: true
          nullable: true
        awaits_seeds:
          type: boolean
          readOnly: true
          description: Every match is decided, and no playoffs are drawn.
        previous:
          type: integer
          readOnly: true
          nullable: true
        series:
          type: integer
          readOnly: true
          nullable: true
        night:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: The date for which a series made it, even one now gone.
        finished_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          description: When its last match was decided.
        canceled_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          description: It could not start itself, as with too few players, and is
            finished unplayed.
      required:
      - auto_start
      - awaits_seeds
      - best_of
      - bot_substitutes
      - canceled_at
      - champion
      - check_in_minutes
      - days_between_rounds
      - divisions
      - finished_at
      - first_round
      - format
      - games_per_match
      - grace_minutes
      - id
      - league
      - legs
      - max_teams
      - name
      - night
      - playoff_best_of
      - playoff_format
      - playoff_teams
      - pools
      - previous
      - promotion_places
      - rank_by
      - round_limit
      - rounds
      - series
      - started_at
      - status
      - tiebreaks
      - turn_seconds
      - venue
      example:
        name: Spring
        format: swiss
        first_round: 2027-01-06T20:00
        playoff_teams: 4
        id: 3
        league: tuesday-spades
        venue: online
        days_between_rounds: 7
        start_times: []
        skip_dates:
        - '2027-01-20'
        tables: null
        round_limit: null
        legs: 1
        best_of: 1
        rounds: null
        rank_by: wins
        divisions: 1
        promotion_places: 1
        max_teams: null
        check_in_minutes: null
        auto_start: false
        canceled_at: null
        grace_minutes: 15
        turn_seconds: 30
        bot_substitutes: false
        playoff_format: knockout
        playoff_best_of: 3
        pools: false
        games_per_match: 2
        league_points:
          win: 3
          draw: 1
          loss: 0
          game_won: 0
        rules: null
        tiebreaks:
        - losses
        - head_to_head
        - point_diff
        - points_for
        status: open
        started_at: null
        champion: null
        awaits_seeds: false
        previous: null
        series: null
        night: null
        finished_at: null
    SeasonSettingsRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
        bot_substitutes:
          type: boolean
        promotion_places:
          type: integer
          maximum: 8
          minimum: 0
        max_teams:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          description: Later entries go on a waiting list.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          nullable: true
          description: Null follows the league's.
        days_between_rounds:
          type: integer
          maximum: 90
          minimum: 0
        start_times:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: Of a night's rounds, such as 19:00. With none, that of `first_round`.
          maxItems: 12
        skip_dates:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: Dates with no play, such as 2027-01-19.
          maxItems: 200
        format:
          $ref: '#/components/schemas/FormatEnum'
        legs:
          allOf:
          - $ref: '#/components/schemas/LegsEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
        divisions:
          type: integer
          maximum: 32
          minimum: 1
        tables:
          type: integer
          maximum: 256
          minimum: 1
          nullable: true
          description: 'For a round robin: the most matches at one time, over all
            divisions.'
        round_limit:
          type: integer
          maximum: 2500
          minimum: 1
          nullable: true
          description: Cuts a round robin short, leaving a division's teams within
            one match of each other.
        venue:
          $ref: '#/components/schemas/VenueEnum'
        first_round:
          type: string
          minLength: 1
          description: 'Wall time in the league''s zone: 2027-01-06T20:00.'
          maxLength: 40
        best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        games_per_match:
          type: integer
          maximum: 5
          minimum: 1
          nullable: true
          description: All are played, in place of `best_of` outside brackets. A level
            match is a draw.
        check_in_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          nullable: true
          description: Check-in opens this long before `first_round`. Null for no
            check-in.
        auto_start:
          type: boolean
          description: It starts itself at `first_round` with those who checked in,
            and needs no host.
        playoff_teams:
          type: integer
          maximum: 64
          minimum: 0
        playoff_format:
          $ref: '#/components/schemas/PlayoffFormatEnum'
        playoff_best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/TiebreaksEnum'
          maxItems: 20
        league_points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          nullable: true
          description: Null ranks by wins, a draw as half.
        pools:
          type: boolean
          description: The divisions are pools that feed one playoff.
        rank_by:
          allOf:
          - $ref: '#/components/schemas/RankByEnum'
          description: |-
            What comes first in a mixer's standings.

            * `wins` - Share of matches won
            * `points` - Points a match
      required:
      - first_round
      - name
      example:
        name: Spring
        format: swiss
        first_round: 2027-01-06T20:00
        playoff_teams: 4
    SeasonStatusEnum:
      enum:
      - open
      - running
      - finished
      type: string
      description: |-
        * `open` - Taking entries
        * `running` - Under way
        * `finished` - Finished
    SeatEnum:
      enum:
      - N
      - E
      - S
      - W
      type: string
      description: |-
        * `N` - North
        * `E` - East
        * `S` - South
        * `W` - West
    SeatingRequest:
      type: object
      properties:
        N:
          allOf:
          - $ref: '#/components/schemas/SitterRequest'
          nullable: true
        E:
          allOf:
          - $ref: '#/components/schemas/SitterRequest'
          nullable: true
        S:
          allOf:
          - $ref: '#/components/schemas/SitterRequest'
          nullable: true
        W:
          allOf:
          - $ref: '#/components/schemas/SitterRequest'
          nullable: true
    Seats:
      type: object
      properties:
        N:
          allOf:
          - $ref: '#/components/schemas/Place'
          nullable: true
        E:
          allOf:
          - $ref: '#/components/schemas/Place'
          nullable: true
        S:
          allOf:
          - $ref: '#/components/schemas/Place'
          nullable: true
        W:
          allOf:
          - $ref: '#/components/schemas/Place'
          nullable: true
      required:
      - E
      - N
      - S
      - W
    Series:
      type: object
      description: Its settings are read from the night that it would make.
      properties:
        id:
          type: integer
        league:
          type: string
        name:
          type: string
          description: A night's name adds its date.
          maxLength: 46
        weekdays:
          type: array
          items:
            $ref: '#/components/schemas/WeekdaysEnum'
        time:
          type: string
        weekday_rules:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Rules'
        skip_dates:
          type: array
          items:
            type: string
        paused:
          type: boolean
        grace_minutes:
          type: integer
          readOnly: true
        turn_seconds:
          type: integer
          readOnly: true
          nullable: true
        bot_substitutes:
          type: boolean
          readOnly: true
        max_teams:
          type: integer
          readOnly: true
          nullable: true
          description: Later entries go on a waiting list.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          nullable: true
          description: Null follows the league's.
        format:
          allOf:
          - $ref: '#/components/schemas/FormatEnum'
          readOnly: true
        legs:
          allOf:
          - $ref: '#/components/schemas/LegsEnum'
          readOnly: true
        rounds:
          type: integer
          readOnly: true
          nullable: true
        divisions:
          type: integer
          readOnly: true
        tables:
          type: integer
          maximum: 256
          minimum: 1
          nullable: true
          description: 'For a round robin: the most matches at one time, over all
            divisions.'
        round_limit:
          type: integer
          readOnly: true
          nullable: true
          description: Cuts a round robin short, leaving a division's teams within
            one match of each other.
        venue:
          allOf:
          - $ref: '#/components/schemas/VenueEnum'
          readOnly: true
        best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          readOnly: true
        games_per_match:
          type: integer
          readOnly: true
          nullable: true
          description: All are played, in place of `best_of` outside brackets. A level
            match is a draw.
        check_in_minutes:
          type: integer
          readOnly: true
          nullable: true
          description: Check-in opens this long before `first_round`. Null for no
            check-in.
        auto_start:
          type: boolean
          readOnly: true
          description: It starts itself at `first_round` with those who checked in,
            and needs no host.
        playoff_teams:
          type: integer
          readOnly: true
        playoff_format:
          allOf:
          - $ref: '#/components/schemas/PlayoffFormatEnum'
          readOnly: true
        playoff_best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          readOnly: true
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/TiebreaksEnum'
          maxItems: 20
        league_points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          nullable: true
          description: Null ranks by wins, a draw as half.
        pools:
          type: boolean
          readOnly: true
          description: The divisions are pools that feed one playoff.
        rank_by:
          allOf:
          - $ref: '#/components/schemas/RankByEnum'
          readOnly: true
          description: |-
            What comes first in a mixer's standings.

            * `wins` - Share of matches won
            * `points` - Points a match
        next_season:
          type: integer
          nullable: true
          readOnly: true
          description: The id of its next night.
      required:
      - auto_start
      - best_of
      - bot_substitutes
      - check_in_minutes
      - divisions
      - format
      - games_per_match
      - grace_minutes
      - id
      - league
      - legs
      - max_teams
      - name
      - next_season
      - paused
      - playoff_best_of
      - playoff_format
      - playoff_teams
      - pools
      - rank_by
      - round_limit
      - rounds
      - skip_dates
      - time
      - turn_seconds
      - venue
      - weekday_rules
      - weekdays
      example:
        name: Nightly Spades
        format: knockout
        playoff_teams: 4
        league: tuesday-spades
        venue: online
        skip_dates: []
        tables: null
        round_limit: null
        legs: 1
        best_of: 1
        rounds: null
        rank_by: wins
        divisions: 1
        max_teams: null
        check_in_minutes: null
        auto_start: false
        grace_minutes: 15
        turn_seconds: 30
        bot_substitutes: false
        playoff_format: knockout
        playoff_best_of: 3
        pools: false
        games_per_match: 2
        league_points:
          win: 3
          draw: 1
          loss: 0
          game_won: 0
        rules: null
        tiebreaks:
        - losses
        - head_to_head
        - point_diff
        - points_for
        weekdays:
        - monday
        - tuesday
        - wednesday
        - thursday
        - friday
        time: '20:00'
        weekday_rules:
          thursday:
            preset: whiz
        id: 2
        paused: false
        next_season: 41
    SeriesNightRequest:
      type: object
      properties:
        date:
          type: string
          minLength: 1
          description: On the league's clock, such as 2027-01-19.
          maxLength: 40
      required:
      - date
      example:
        date: '2027-01-19'
    SeriesSettingsRequest:
      type: object
      description: |-
        A season's settings, with weekdays and a time.

        Left out, `format` is `knockout`, `check_in_minutes` 30, `grace_minutes` 5, and `auto_start` true if it is online.
      properties:
        name:
          type: string
          minLength: 1
          description: A night's name adds its date.
          maxLength: 46
        weekdays:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 20
          description: Names, in any case and whole or short, such as monday or Mon.
            Never numbers.
          maxItems: 7
          minItems: 1
        time:
          type: string
          minLength: 1
          description: Wall time in the league's zone, such as 20:00.
          maxLength: 40
        weekday_rules:
          type: object
          additionalProperties:
            allOf:
            - $ref: '#/components/schemas/Rules'
            nullable: true
          description: By weekday, in place of `rules`.
        skip_dates:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: Dates with no play, such as 2027-01-19.
          maxItems: 200
        paused:
          type: boolean
          description: No nights are made while it is.
        grace_minutes:
          type: integer
          maximum: 1440
          minimum: 0
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
        bot_substitutes:
          type: boolean
        max_teams:
          type: integer
          maximum: 512
          minimum: 2
          nullable: true
          description: Later entries go on a waiting list.
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          nullable: true
          description: Null follows the league's.
        format:
          $ref: '#/components/schemas/FormatEnum'
        legs:
          allOf:
          - $ref: '#/components/schemas/LegsEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        rounds:
          type: integer
          maximum: 64
          minimum: 1
          nullable: true
        divisions:
          type: integer
          maximum: 32
          minimum: 1
        tables:
          type: integer
          maximum: 256
          minimum: 1
          nullable: true
          description: 'For a round robin: the most matches at one time, over all
            divisions.'
        round_limit:
          type: integer
          maximum: 2500
          minimum: 1
          nullable: true
          description: Cuts a round robin short, leaving a division's teams within
            one match of each other.
        venue:
          $ref: '#/components/schemas/VenueEnum'
        best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        games_per_match:
          type: integer
          maximum: 5
          minimum: 1
          nullable: true
          description: All are played, in place of `best_of` outside brackets. A level
            match is a draw.
        check_in_minutes:
          type: integer
          maximum: 1440
          minimum: 1
          nullable: true
          description: Check-in opens this long before `first_round`. Null for no
            check-in.
        auto_start:
          type: boolean
          description: It starts itself at `first_round` with those who checked in,
            and needs no host.
        playoff_teams:
          type: integer
          maximum: 64
          minimum: 0
        playoff_format:
          $ref: '#/components/schemas/PlayoffFormatEnum'
        playoff_best_of:
          allOf:
          - $ref: '#/components/schemas/BestOfEnum'
          minimum: -9223372036854775808
          maximum: 9223372036854775807
        tiebreaks:
          type: array
          items:
            $ref: '#/components/schemas/TiebreaksEnum'
          maxItems: 20
        league_points:
          allOf:
          - $ref: '#/components/schemas/LeaguePoints'
          nullable: true
          description: Null ranks by wins, a draw as half.
        pools:
          type: boolean
          description: The divisions are pools that feed one playoff.
        rank_by:
          allOf:
          - $ref: '#/components/schemas/RankByEnum'
          description: |-
            What comes first in a mixer's standings.

            * `wins` - Share of matches won
            * `points` - Points a match
      required:
      - name
      - time
      - weekdays
      example:
        name: Nightly Spades
        weekdays:
        - monday
        - tuesday
        - wednesday
        - thursday
        - friday
        time: '20:00'
        format: knockout
        weekday_rules:
          thursday:
            preset: whiz
    Sheet:
      type: object
      properties:
        title:
          type: string
        heading_row:
          type: integer
          description: 0 if it has none.
      required:
      - heading_row
      - title
    SheetHands:
      type: array
      items:
        type: object
        properties:
          bids:
            type: object
            description: For each side, either its own entry (NS) or both of its players'
              (N and S).
            properties:
              N:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              E:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              S:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              W:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              NS:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
              EW:
                oneOf:
                - type: integer
                  minimum: 0
                - type: string
                  pattern: ^(nil|blind_nil)$
            additionalProperties: false
          tricks:
            type: object
            description: For each side, either its own entry (NS) or both of its players'
              (N and S).
            properties:
              N:
                type: integer
                minimum: 0
                maximum: 13
              E:
                type: integer
                minimum: 0
                maximum: 13
              S:
                type: integer
                minimum: 0
                maximum: 13
              W:
                type: integer
                minimum: 0
                maximum: 13
              NS:
                type: integer
                minimum: 0
                maximum: 13
              EW:
                type: integer
                minimum: 0
                maximum: 13
            additionalProperties: false
          renege:
            type: string
            pattern: ^(NS|EW)$
            nullable: true
            description: The offenders.
          last:
            type: boolean
            description: Time was called.
          blind:
            type: string
            pattern: ^(NS|EW)$
            nullable: true
            description: The side whose team bid was blind.
          adjust:
            type: object
            description: A house's own penalty or bonus, by side.
            properties:
              NS:
                type: integer
                minimum: -2000
                maximum: 2000
              EW:
                type: integer
                minimum: -2000
                maximum: 2000
            additionalProperties: false
          note:
            type: string
            maxLength: 200
            description: Why it was adjusted.
        description: Only a first hand that bids itself has no `bids`.
        required:
        - tricks
        additionalProperties: false
      maxItems: 200
    SheetLine:
      type: object
      properties:
        NS:
          $ref: '#/components/schemas/SheetSide'
        EW:
          $ref: '#/components/schemas/SheetSide'
      required:
      - EW
      - NS
    SheetScore:
      type: object
      properties:
        points:
          type: integer
        bags:
          type: integer
          description: Toward the next penalty.
      required:
      - bags
      - points
    SheetScores:
      type: object
      properties:
        NS:
          $ref: '#/components/schemas/SheetScore'
        EW:
          $ref: '#/components/schemas/SheetScore'
      required:
      - EW
      - NS
    SheetSecretRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        secret:
          type: string
          minLength: 1
          description: The last part of the sheet's link. The match's players and
            organizers need none.
    SheetSide:
      type: object
      properties:
        points:
          type: integer
          description: 'For this hand: the sum of the five kinds of points.'
        contract:
          type: integer
        is_set:
          type: boolean
        bags:
          type: integer
          description: Taken in this hand.
        contract_points:
          type: integer
        bag_points:
          type: integer
        bag_penalty:
          type: integer
          description: Zero or negative.
        nil_points:
          type: integer
        adjustment:
          type: integer
          description: A house's own penalty or bonus.
        blind:
          type: boolean
          description: The team bid was blind.
        total:
          allOf:
          - $ref: '#/components/schemas/SheetScore'
          description: After this hand.
      required:
      - adjustment
      - bag_penalty
      - bag_points
      - bags
      - blind
      - contract
      - contract_points
      - is_set
      - nil_points
      - points
      - total
    SheetStartRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        points:
          type: integer
          maximum: 1000000
          minimum: -1000000
          default: 0
        bags:
          type: integer
          maximum: 1000000
          minimum: 0
          default: 0
    SheetStartsRequest:
      type: object
      description: A misspelled field would silently change the score, so it is refused.
      properties:
        NS:
          $ref: '#/components/schemas/SheetStartRequest'
        EW:
          $ref: '#/components/schemas/SheetStartRequest'
    SiteSanction:
      type: object
      properties:
        id:
          type: integer
        kind:
          $ref: '#/components/schemas/SanctionKindEnum'
        reason:
          type: string
        given_at:
          type: string
          format: date-time
        until:
          type: string
          format: date-time
        lifted_at:
          type: string
          format: date-time
          nullable: true
          description: When it was lifted, or another took its place.
        is_in_force:
          type: boolean
        username:
          type: string
      required:
      - given_at
      - id
      - is_in_force
      - kind
      - lifted_at
      - reason
      - until
      - username
      example:
        id: 2
        kind: mute
        reason: Name-calling in the chat.
        given_at: '2027-01-07T01:40:00Z'
        until: '2027-01-08T01:40:00Z'
        lifted_at: null
        is_in_force: true
        username: cy
    SitterRequest:
      type: object
      properties:
        username:
          type: string
          minLength: 1
          maxLength: 60
        bot:
          $ref: '#/components/schemas/LevelEnum'
    SpeedEnum:
      enum:
      - relaxed
      - normal
      - fast
      type: string
      description: |-
        * `relaxed` - Relaxed
        * `normal` - Normal
        * `fast` - Fast
    StandingChange:
      type: object
      properties:
        side:
          type: string
          description: NS or EW.
        name:
          type: string
        rank:
          type: integer
          description: Now.
        rank_before:
          type: integer
          nullable: true
          description: Without this match. Null if it has no other.
        record:
          type: string
          description: Won, lost and any drawn, such as "5–2".
      required:
      - name
      - rank
      - rank_before
      - record
      - side
    Standings:
      type: object
      properties:
        season:
          type: integer
          nullable: true
          description: Null for a league with no season started.
        season_name:
          type: string
          nullable: true
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
      required:
      - rows
      - season
      - season_name
      example:
        season: 3
        season_name: Spring
        rows:
        - rank: 1
          team:
            id: 7
            name: Aces
          played: 1
          won: 1
          drawn: 0
          lost: 0
          points_for: 512
          points_against: 340
          point_diff: 172
          tiebreak: null
          division: 1
          form: W
          games_won: 1
          games_lost: 0
          league_points: null
    StandingsRow:
      type: object
      properties:
        rank:
          type: integer
          description: Within the division. Teams tied on everything share one. In
            elimination, the place in the bracket.
        team:
          $ref: '#/components/schemas/TeamBrief'
        played:
          type: integer
        won:
          type: integer
        lost:
          type: integer
        points_for:
          type: integer
        points_against:
          type: integer
        point_diff:
          type: integer
        tiebreak:
          type: string
          nullable: true
          description: What decided, where teams were tied on wins or league points.
        division:
          type: integer
        form:
          type: string
          description: The last five results, oldest first, each W, D or L.
        drawn:
          type: integer
        games_won:
          type: integer
          description: A forfeit or a bye is a win with every game won.
        games_lost:
          type: integer
        league_points:
          type: integer
          nullable: true
          description: With adjustments. Null where there are none.
      required:
      - division
      - drawn
      - form
      - games_lost
      - games_won
      - league_points
      - lost
      - played
      - point_diff
      - points_against
      - points_for
      - rank
      - team
      - tiebreak
      - won
    StartPlacingRequest:
      type: object
      properties:
        team:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
        seed:
          type: integer
          maximum: 512
          minimum: 1
          description: Equal ones are drawn.
        division:
          type: integer
          maximum: 32
          minimum: 1
      required:
      - seed
      - team
    StartRequest:
      type: object
      properties:
        seeds:
          type: array
          items:
            $ref: '#/components/schemas/StartPlacingRequest'
          description: 'Default: the order of entry.'
      example:
        seeds:
        - team: 7
          seed: 1
        - team: 8
          seed: 2
    SubscribeRequest:
      type: object
      description: What a browser's `PushSubscription.toJSON()` gives.
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        keys:
          $ref: '#/components/schemas/BrowserKeysRequest'
        name:
          type: string
          minLength: 1
          description: Left out, the browser's.
          maxLength: 60
      required:
      - endpoint
      - keys
      example:
        endpoint: https://web.push.apple.com/QGx4
        keys:
          p256dh: BCbvzr0O6eNKZpGH4Ys6kSKy9zOUW2Scyfn5Ien52tgSkCOL3pzHuzMNFQxncE3SWucFUgV0S28xv0BwdFhy0OY
          auth: c2l4dGVlbiBieXRlcyEhIQ
    Subscription:
      type: object
      properties:
        muted:
          type: array
          items:
            $ref: '#/components/schemas/NoticeKindEnum'
          description: Kinds not mailed.
        calendar_url:
          type: string
          readOnly: true
          description: Your matches. Keep it to yourself.
        unread:
          type: integer
          readOnly: true
      required:
      - calendar_url
      - muted
      - unread
      example:
        muted:
        - reminder
        calendar_url: https://spades.example.org/calendars/5f0c2a9e41d7b3860a1c77e2.ics
        unread: 2
    SubscriptionRequest:
      type: object
      properties:
        muted:
          type: array
          items:
            $ref: '#/components/schemas/NoticeKindEnum'
          description: Kinds not mailed.
      required:
      - muted
      example:
        muted:
        - reminder
    SubstitutionRequest:
      type: object
      properties:
        leaving:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          description: A member's id.
        arriving:
          type: integer
          maximum: 9223372036854775807
          minimum: 1
          format: int64
          nullable: true
          description: A member's id, or null for a bot.
      required:
      - arriving
      - leaving
      example:
        leaving: 22
        arriving: 25
    SwapRequest:
      type: object
      properties:
        teams:
          type: array
          items:
            type: integer
            maximum: 9223372036854775807
            minimum: 1
            format: int64
          maxItems: 2
          minItems: 2
      required:
      - teams
      example:
        teams:
        - 7
        - 9
    TableNumberRequest:
      type: object
      properties:
        table_number:
          type: integer
          maximum: 256
          minimum: 1
      required:
      - table_number
      example:
        table_number: 3
    TableReport:
      type: object
      properties:
        id:
          type: integer
        game:
          type: string
        about:
          type: string
        reason:
          $ref: '#/components/schemas/ReportReasonEnum'
        for_operator:
          type: boolean
          description: If not, it is for a league's organizers.
        sent_at:
          type: string
          format: date-time
        closed_at:
          type: string
          format: date-time
          nullable: true
      required:
      - about
      - closed_at
      - for_operator
      - game
      - id
      - reason
      - sent_at
      example:
        id: 3
        game: k3x9Qm2LbT7d
        about: cy
        reason: abuse
        for_operator: false
        sent_at: '2027-01-07T01:40:00Z'
        closed_at: null
    TakeSeatRequest:
      type: object
      properties:
        seat:
          allOf:
          - $ref: '#/components/schemas/SeatEnum'
          description: |-
            Left out, any open seat.

            * `N` - North
            * `E` - East
            * `S` - South
            * `W` - West
      example:
        seat: E
    Task:
      type: object
      properties:
        kind:
          type: string
        subject:
          type: integer
          description: The id of the match, team, season, claim, report or rated table.
        title:
          type: string
        text:
          type: string
        url:
          type: string
      required:
      - kind
      - subject
      - text
      - title
      - url
      example:
        kind: result
        subject: 40
        title: Is this result right?
        text: Aces vs. Kings
        url: https://spades.example.org/matches/40/
    Team:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        status:
          allOf:
          - $ref: '#/components/schemas/TeamStatusEnum'
          readOnly: true
        voided:
          type: boolean
          readOnly: true
          description: Withdrawn, with its results struck from the standings.
        division:
          type: integer
          readOnly: true
          nullable: true
        former_division:
          type: integer
          readOnly: true
          nullable: true
        seed:
          type: integer
          readOnly: true
          nullable: true
        players:
          type: array
          items:
            $ref: '#/components/schemas/MemberBrief'
        named_after_players:
          type: boolean
          readOnly: true
          description: Nobody has named it, so its name follows its players' names.
        waiting_place:
          type: integer
          nullable: true
          readOnly: true
          description: Its place on the waiting list, from 1.
        paid:
          type: boolean
          description: Only organizers see it.
        note:
          type: string
          description: Only organizers see it.
      required:
      - division
      - former_division
      - id
      - name
      - named_after_players
      - players
      - season
      - seed
      - status
      - voided
      - waiting_place
      example:
        id: 7
        name: Aces
        season: 3
        status: active
        voided: false
        division: 1
        former_division: null
        seed: 1
        players:
        - id: 21
          name: Ann Lee
          username: ann
          bot: null
        - id: 22
          name: Bob Ray
          username: null
          bot: null
        named_after_players: false
        waiting_place: null
    TeamBrief:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    TeamNameRequest:
      type: object
      properties:
        name:
          type: string
          description: Empty calls it after its players.
          maxLength: 60
      required:
      - name
      example:
        name: Aces High
    TeamStatusEnum:
      enum:
      - pending
      - active
      - withdrawn
      - waiting
      type: string
      description: |-
        * `pending` - Waiting for a partner to accept
        * `active` - Entered
        * `withdrawn` - Withdrawn
        * `waiting` - On the waiting list
    TeamWithPlayers:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/MemberBrief'
      required:
      - id
      - name
      - players
    Teams:
      type: object
      properties:
        teams:
          type: array
          items:
            $ref: '#/components/schemas/Team'
      required:
      - teams
      example:
        teams:
        - id: 7
          name: Aces
          season: 3
          status: active
          voided: false
          division: 1
          former_division: null
          seed: 1
          players:
          - id: 21
            name: Ann Lee
            username: ann
            bot: null
          - id: 22
            name: Bob Ray
            username: null
            bot: null
          named_after_players: false
          waiting_place: null
    TiebreaksEnum:
      enum:
      - losses
      - head_to_head
      - point_diff
      - points_for
      - points_against
      - opponents_wins
      - games_won
      type: string
      description: |-
        * `losses` - losses
        * `head_to_head` - head_to_head
        * `point_diff` - point_diff
        * `points_for` - points_for
        * `points_against` - points_against
        * `opponents_wins` - opponents_wins
        * `games_won` - games_won
    Token:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 60
        read_only:
          type: boolean
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - id
      - name
      example:
        id: 4
        name: Club website
        read_only: true
        created_at: '2026-12-01T18:04:11Z'
    TokenRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        read_only:
          type: boolean
      required:
      - name
      example:
        name: Club website
        read_only: true
    TrendPoint:
      type: object
      properties:
        game:
          type: integer
          description: Your first is 1.
        at:
          type: string
          format: date-time
        win_percent:
          type: integer
          description: Over the `trend_window` games up to this one.
      required:
      - at
      - game
      - win_percent
    Turnout:
      type: object
      properties:
        opens_at:
          type: string
          format: date-time
          nullable: true
          description: Null for a season with no check-in.
        is_open:
          type: boolean
        checked_in:
          type: boolean
          description: Whether you are, yourself or through your partner.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/TeamWithPlayers'
          description: Those that are here.
        singles:
          type: array
          items:
            $ref: '#/components/schemas/MemberBrief'
          description: After the start, the reserves.
        absent:
          type: array
          items:
            $ref: '#/components/schemas/TeamWithPlayers'
          description: Entered, and not checked in.
        next_step:
          allOf:
          - $ref: '#/components/schemas/NextStep'
          nullable: true
          description: Where you go now, while a season runs itself.
      required:
      - absent
      - checked_in
      - is_open
      - next_step
      - opens_at
      - singles
      - teams
      example:
        opens_at: '2027-01-07T00:30:00Z'
        is_open: true
        checked_in: true
        teams:
        - id: 7
          name: Aces
          players:
          - id: 21
            name: Ann Lee
            username: ann
            bot: null
          - id: 22
            name: Bob Ray
            username: null
            bot: null
        singles:
        - id: 23
          name: cy
          username: cy
          bot: null
        - id: 24
          name: di
          username: di
          bot: null
        absent: []
        next_step: null
    UseEnum:
      enum:
      - ignore
      - team
      - player_1
      - last_name_1
      - email_1
      - player_2
      - last_name_2
      - email_2
      - players
      - group
      - seed
      - division
      - paid
      type: string
      description: |-
        * `ignore` - Leave out
        * `team` - Team name
        * `player_1` - Player 1
        * `last_name_1` - Last name 1
        * `email_1` - Email 1
        * `player_2` - Player 2
        * `last_name_2` - Last name 2
        * `email_2` - Email 2
        * `players` - Both players
        * `group` - Links partners
        * `seed` - Seed
        * `division` - Division
        * `paid` - Paid
    VenueEnum:
      enum:
      - online
      - in_person
      type: string
      description: |-
        * `online` - Online
        * `in_person` - In person
    VisibilityEnum:
      enum:
      - public
      - private
      type: string
      description: |-
        * `public` - Public: anyone can follow it and join
        * `private` - Private: only people with the invite link
    VoidingRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 300
      required:
      - reason
      example:
        reason: One player was using another's account.
    WarnedMatch:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        round:
          type: integer
        label:
          type: string
          readOnly: true
          description: Such as "Round 3" or "Semifinal".
        playoff:
          type: boolean
        division:
          type: integer
          readOnly: true
        table_number:
          type: integer
          readOnly: true
          nullable: true
        best_of:
          type: integer
          readOnly: true
        home:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          description: Sits North and South. In a mixer, North's entry.
        away:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          description: In a mixer, East's entry.
        line_up:
          $ref: '#/components/schemas/LineUp'
        starts_at:
          type: string
          format: date-time
          readOnly: true
        status:
          allOf:
          - $ref: '#/components/schemas/MatchStatusEnum'
          readOnly: true
        outcome:
          type: string
          nullable: true
          readOnly: true
          description: 'Once final: played, forfeit or double_forfeit. Played with
            no winner is a draw.'
        winner:
          type: integer
          readOnly: true
          nullable: true
        home_points:
          type: integer
          readOnly: true
        away_points:
          type: integer
          readOnly: true
        games:
          type: array
          items:
            $ref: '#/components/schemas/MatchGame'
        live_game:
          type: string
          nullable: true
        report:
          allOf:
          - $ref: '#/components/schemas/Report'
          nullable: true
          readOnly: true
          description: A result that does not count yet.
        proposed_times:
          type: array
          items:
            $ref: '#/components/schemas/ProposedTime'
        grace_ends_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        forfeit_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        revision:
          type: integer
          readOnly: true
          description: Rises with every change to it or its pads, but not with reminders
            or going overdue.
        plays_every_game:
          type: boolean
          readOnly: true
          description: All `best_of` are played, and it can be drawn.
        home_partner:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          nullable: true
          description: In a mixer, South's entry.
        away_partner:
          allOf:
          - $ref: '#/components/schemas/TeamBrief'
          nullable: true
          description: In a mixer, West's entry.
        warnings:
          type: array
          items:
            type: string
          readOnly: true
          description: What a page would have asked about first.
      required:
      - away
      - away_partner
      - away_points
      - best_of
      - division
      - forfeit_at
      - games
      - grace_ends_at
      - home
      - home_partner
      - home_points
      - id
      - label
      - line_up
      - live_game
      - outcome
      - playoff
      - plays_every_game
      - proposed_times
      - report
      - revision
      - round
      - season
      - starts_at
      - status
      - table_number
      - warnings
      - winner
      example:
        id: 40
        season: 3
        round: 1
        label: Round 1
        playoff: false
        division: 1
        table_number: null
        best_of: 1
        home:
          id: 7
          name: Aces
        away:
          id: 8
          name: Kings
        line_up:
          N:
            id: 21
            name: Ann Lee
            username: ann
            bot: null
          S:
            id: 22
            name: Bob Ray
            username: null
            bot: null
          E:
            id: 23
            name: cy
            username: cy
            bot: null
          W:
            id: 24
            name: di
            username: di
            bot: null
        starts_at: '2027-01-07T01:00:00Z'
        status: final
        outcome: played
        winner: 7
        home_points: 512
        away_points: 340
        games:
        - id: null
          home: 512
          away: 340
          winner: home
          ended_by: score
          line_up:
            N:
              id: 21
              name: Ann Lee
              username: ann
              bot: null
            S:
              id: 22
              name: Bob Ray
              username: null
              bot: null
            E:
              id: 23
              name: cy
              username: cy
              bot: null
            W:
              id: 24
              name: di
              username: di
              bot: null
        live_game: null
        report: null
        proposed_times: []
        revision: 4
        plays_every_game: false
        home_partner: null
        away_partner: null
        grace_ends_at: '2027-01-07T01:15:00Z'
        forfeit_at: null
        warnings: []
    WarnedOutlook:
      type: object
      properties:
        warnings:
          type: array
          items:
            type: string
          readOnly: true
          description: What a page would have asked about first.
        teams:
          type: integer
        nights:
          type: array
          items:
            $ref: '#/components/schemas/Night'
        regular_ends_at:
          type: string
          format: date-time
          nullable: true
          description: The last round before any playoffs.
        ends_at:
          type: string
          format: date-time
          nullable: true
          description: The last round of all.
        matches_each:
          type: array
          items:
            type: integer
          nullable: true
          description: 'Before a round robin starts: the fewest and the most that
            a team will play.'
        problem:
          type: string
          description: Why it could not start with these teams, or empty.
      required:
      - ends_at
      - matches_each
      - nights
      - problem
      - regular_ends_at
      - teams
      - warnings
      example:
        teams: 2
        nights:
        - date: '2027-01-06'
          is_skipped: false
          rounds:
          - number: 1
            name: Round 1
            starts_at: '2027-01-07T01:00:00Z'
            is_playoff: false
            is_made: false
        regular_ends_at: '2027-01-07T01:00:00Z'
        ends_at: '2027-01-07T01:00:00Z'
        matches_each:
        - 1
        - 1
        problem: ''
        warnings: []
    WarnedRound:
      type: object
      properties:
        number:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        starts_at:
          type: string
          format: date-time
          readOnly: true
        is_playoff:
          type: boolean
          readOnly: true
        called:
          type: boolean
          readOnly: true
          description: The organizer of an in-person season has started it.
        byes:
          type: array
          items:
            type: integer
          readOnly: true
          description: The teams given a Swiss bye, or the entries that sit out in
            a mixer.
        warnings:
          type: array
          items:
            type: string
          readOnly: true
          description: What a page would have asked about first.
      required:
      - byes
      - called
      - is_playoff
      - name
      - number
      - starts_at
      - warnings
      example:
        number: 1
        name: Round 1
        starts_at: '2027-01-07T01:00:00Z'
        is_playoff: false
        called: false
        byes:
        - 9
        warnings: []
    WeekdaysEnum:
      enum:
      - monday
      - tuesday
      - wednesday
      - thursday
      - friday
      - saturday
      - sunday
      type: string
      description: |-
        * `monday` - monday
        * `tuesday` - tuesday
        * `wednesday` - wednesday
        * `thursday` - thursday
        * `friday` - friday
        * `saturday` - saturday
        * `sunday` - sunday
    WithAndWithout:
      type: object
      properties:
        member:
          $ref: '#/components/schemas/MemberBrief'
        together:
          $ref: '#/components/schemas/Sample'
        apart:
          allOf:
          - $ref: '#/components/schemas/Sample'
          description: With any other partner.
      required:
      - apart
      - member
      - together
    WithdrawalRequest:
      type: object
      properties:
        void:
          type: boolean
          default: false
          description: An organizer strikes out the team's results.
        reason:
          type: string
          default: ''
          description: Needed with `void`.
          maxLength: 300
      example:
        reason: We cannot make Tuesdays any more.
  securitySchemes:
    cookieAuth:
      type: apiKey
      in: cookie
      name: sessionid
    token:
      type: http
      scheme: bearer
      description: A personal token from your profile page.
  responses:
    Error400:
      description: Bad input. Nothing has changed.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: {}
            description: The causes, by field or as `non_field_errors`.
          example:
            name:
            - This field is required.
    Error401:
      description: It needs an account, or the token is unknown.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: Authentication credentials were not provided.
    Error403:
      description: You have no right to do it.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: This token is read-only.
    Error404:
      description: It does not exist, or is private.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: There is no such game.
    Error409:
      description: It has changed since `revision`, or `ask_first` found something
        to ask about. Nothing has changed.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: It has changed since revision 3, and is now at revision 4. Read
              it again.
    Error413:
      description: The body is over 1 MiB.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: That is too large. A request or an upload can be at most 1 MiB.
    Error415:
      description: The body is of a type that this route does not take.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: Unsupported media type.
    Error429:
      description: Too many requests.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: The limit is 300 requests a minute.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    Error503:
      description: The database does not answer.
      content:
        application/json:
          schema:
            type: object
            properties:
              detail:
                type: string
            required:
            - detail
          example:
            detail: The database does not answer. Try again in a moment.
